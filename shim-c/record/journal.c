#include "journal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static int events = -1, content = -1;
static char output_path[PATH_MAX];
static char pending[1 << 16];
static size_t pending_length;
static int64_t stored;

static int open_log(const char *folder, const char *name) {
  char path[PATH_MAX];
  return join_path(path, folder, name) ? open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600) : -1;
}

bool journal_open(const char *folder) {
  events = open_log(folder, "events");
  content = open_log(folder, "bytes");
  stored = lseek(content, 0, SEEK_END);
  return events >= 0 && content >= 0 && join_path(output_path, folder, "stdout");
}

static void write_all(int fd, const char *bytes, size_t length) {
  while (length > 0) {
    ssize_t written = write(fd, bytes, length);
    if (written < 0 && errno == EINTR) continue;
    /* A log with a hole could pass for a whole one, so a full disk ends the run. */
    if (written <= 0) kill(getpid(), SIGKILL);
    bytes += written;
    length -= (size_t)written;
  }
}

static void flush_events(void) {
  if (events >= 0) write_all(events, pending, pending_length);
  pending_length = 0;
}

void journal_close(void) {
  flush_events();
  close_handle(&events);
  close_handle(&content);
}

static void put_byte(char byte) {
  if (pending_length == sizeof pending) flush_events();
  pending[pending_length++] = byte;
}

static void put(const char *text) {
  while (*text) put_byte(*text++);
}

static void put_number(uint64_t number) {
  char digits[NUMBER_SIZE];
  put(format_number(number, digits));
}

static void put_key(const char *key) {
  put(",\"");
  put(key);
  put("\":");
}

void record_begin(const char *type) {
  put("{\"type\":\"");
  put(type);
  put_byte('"');
}

/* Names are bytes, not UTF-8: the reader takes each byte as one character. */
void record_text(const char *key, const char *text) {
  put_key(key);
  put_byte('"');
  for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
    if (*byte >= ' ' && *byte != '"' && *byte != '\\') {
      put_byte((char)*byte);
      continue;
    }
    put("\\u00");
    put_byte("0123456789abcdef"[*byte >> 4]);
    put_byte("0123456789abcdef"[*byte & 15]);
  }
  put_byte('"');
}

void record_number(const char *key, int64_t number) {
  put_key(key);
  if (number < 0) put_byte('-');
  put_number(number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void record_flag(const char *key, bool flag) {
  put_key(key);
  put(flag ? "true" : "false");
}

void record_identity(const char *key, const struct stat *status) {
  put_key(key);
  put_byte('"');
  put_number((uint64_t)status->st_dev);
  put_byte(':');
  put_number((uint64_t)status->st_ino);
  put_byte('"');
}

void record_end(void) { put("}\n"); }

void record_gap(const char *kind, const char *detail, const struct stat *file) {
  record_begin("gap");
  record_text("kind", kind);
  record_text("detail", detail);
  if (file) record_identity("file", file);
  record_end();
}

void record_hello(void) {
  record_begin("hello");
  record_number("version", JOURNAL_VERSION);
  record_end();
}

void journal_store(const void *bytes, size_t length) {
  write_all(content, bytes, length);
  stored += (int64_t)length;
}

int64_t journal_stored(void) { return stored; }

int64_t journal_printed(void) {
  struct stat status;
  return stat(output_path, &status) == 0 ? status.st_size : 0;
}
