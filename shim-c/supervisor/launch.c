#include "launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "../record/journal.h"

#define OUTCOME_FD 3
#define TICK_MICROSECONDS 20000

static volatile sig_atomic_t stop_asked, ticked;
static pid_t first_parent;

static void note_signal(int number) {
  if (number == SIGALRM) ticked = 1;
  else stop_asked = 1;
}

void prepare_to_supervise(void) {
  first_parent = getppid();
  fcntl(OUTCOME_FD, F_SETFD, FD_CLOEXEC);
  struct sigaction action = {.sa_handler = note_signal};
  const int numbers[] = {SIGALRM, SIGTERM, SIGINT, SIGHUP, SIGPIPE};
  for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) sigaction(numbers[index], &action, NULL);
  struct itimerval timer = {.it_interval.tv_usec = TICK_MICROSECONDS, .it_value.tv_usec = TICK_MICROSECONDS};
  setitimer(ITIMER_REAL, &timer, NULL);
}

bool must_stop(void) {
  if (ticked && getppid() != first_parent) stop_asked = 1;
  ticked = 0;
  return stop_asked;
}

int64_t now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

pid_t launch(char **command, void (*prepare)(void)) {
  pid_t child = fork();
  if (child < 0) give_up("fork");
  /* Both sides set the group, since either may run first. */
  setpgid(child, child);
  if (child > 0) return child;
  if (prepare) prepare();
  execvp(command[0], command);
  dprintf(OUTCOME_FD, "{\"unstarted\":%d}\n", errno);
  _exit(127);
}

int report_end(int status, bool left_running) {
  journal_close();
  dprintf(OUTCOME_FD, "{\"%s\":%d,\"leftRunning\":%s}\n", WIFSIGNALED(status) ? "signal" : "status",
          WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status), left_running ? "true" : "false");
  return 0;
}

void give_up(const char *doing) {
  dprintf(OUTCOME_FD, "{\"broken\":\"%s: %s\"}\n", doing, strerror(errno));
  _exit(1);
}
