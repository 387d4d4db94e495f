#include "watch.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../record/journal.h"
#include "../record/ledger.h"
#include "launch.h"

#ifdef __linux__
#include <dirent.h>
#include <string.h>
#include <sys/prctl.h>

#define PRELOAD_VARIABLE "LD_PRELOAD"

/* Processes that leave the group come back as children when their parents die. */
static void adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }

static pid_t parent_of(pid_t process) {
  char text[512];
  int parent = 0;
  snprintf(text, sizeof text, "/proc/%d/stat", process);
  FILE *file = fopen(text, "r");
  if (!file) return 0;
  text[fread(text, 1, sizeof text - 1, file)] = '\0';
  fclose(file);
  const char *after_name = strrchr(text, ')');
  return after_name && sscanf(after_name, ") %*c %d", &parent) == 1 ? parent : 0;
}

static bool kill_children(void) {
  bool killed = false;
  DIR *processes = opendir("/proc");
  if (!processes) return false;
  for (struct dirent *entry; (entry = readdir(processes));) {
    pid_t process = atoi(entry->d_name);
    if (process > 0 && parent_of(process) == getpid() && kill(process, SIGKILL) == 0) killed = true;
  }
  closedir(processes);
  return killed;
}

#else

#define PRELOAD_VARIABLE "DYLD_INSERT_LIBRARIES"

static void adopt_orphans(void) {}
static bool kill_children(void) { return false; }

#endif

static int wait_for_leader(pid_t leader) {
  int status = 0;
  while (waitpid(leader, &status, 0) < 0 && errno == EINTR) {
    if (must_stop()) kill(leader, SIGKILL);
  }
  return status;
}

static bool has_children(void) {
  pid_t ended;
  do ended = waitpid(-1, NULL, WNOHANG);
  while (ended > 0);
  return ended == 0;
}

static void end_descendants(pid_t leader) {
  kill(-leader, SIGKILL);
  while (has_children() && kill_children()) waitpid(-1, NULL, 0);
}

int watch_setup(char **command) {
  pid_t leader = launch(command, NULL);
  int status = wait_for_leader(leader);
  kill(-leader, SIGKILL);
  return report_end(status, false);
}

int watch_command(char **command) {
  adopt_orphans();
  pid_t leader = launch(command, NULL);
  int status = wait_for_leader(leader);
  end_descendants(leader);
  return report_end(status, false);
}

static const char *shim_log, *shim_library;

static void load_shim(void) {
  const char *others = getenv(PRELOAD_VARIABLE);
  char *libraries;
  if (asprintf(&libraries, "%s%s%s", shim_library, others ? ":" : "", others ? others : "") < 0) give_up("memory");
  setenv(PRELOAD_VARIABLE, libraries, 1);
  setenv("SIDEEYE_TRACE_PATH", shim_log, 1);
  ledger->leader = getpid();
}

static bool anything_runs(pid_t leader) { return has_children() || kill(-leader, 0) == 0; }

int watch_preloaded(char **command, const char *log, const char *library) {
  /* From here on the shim writes the log. */
  journal_close();
  shim_log = log;
  shim_library = library;
  adopt_orphans();
  pid_t leader = launch(command, load_shim);
  int status = wait_for_leader(leader);
  int64_t deadline = now_ms() + (WIFSIGNALED(status) ? 0 : LINGER_MS);
  while (anything_runs(leader) && now_ms() < deadline && !must_stop()) pause();
  bool left_running = anything_runs(leader);
  end_descendants(leader);
  return report_end(status, left_running);
}
