/* The subject of `sideeye demo`: keeps one key in a file, and replaces it in a way that only looks safe. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int save(const char *path, const char *text) {
  int fd = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  if (fd < 0 || write(fd, text, strlen(text)) != (ssize_t)strlen(text) || fsync(fd) != 0) return 1;
  return close(fd) != 0;
}

static int rotate(void) {
  if (save("key.json.tmp", "{\"key\": 2}\n") != 0) return 1;
  /* The planted bug. A rename replaces its target by itself, and without a moment that has no key. */
  if (unlink("key.json") != 0) return 1;
  return rename("key.json.tmp", "key.json") != 0;
}

static int doctor(void) {
  int key;
  FILE *file = fopen("key.json", "r");
  if (!file) {
    puts("keyring: key.json is missing, so nothing can be decrypted");
    return 1;
  }
  int found = fscanf(file, "{\"key\": %d}", &key);
  fclose(file);
  if (found != 1) puts("keyring: key.json holds no key");
  return found != 1;
}

int main(int count, char **words) {
  const char *state = getenv("SIDEEYE_STATE_DIR");
  if (count == 2 && state && chdir(state) == 0) {
    if (strcmp(words[1], "init") == 0) return save("key.json", "{\"key\": 1}\n");
    if (strcmp(words[1], "rotate") == 0) return rotate();
    if (strcmp(words[1], "doctor") == 0) return doctor();
  }
  fputs("usage: SIDEEYE_STATE_DIR=DIR keyring init|rotate|doctor\n", stderr);
  return 2;
}
