/* Makes COUNT calls on the state, in rounds of 20: sixteen appends to a log, then one of 50 files is replaced. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int count, char **words) {
  if (count != 2 || chdir(getenv("SIDEEYE_STATE_DIR")) != 0) return 2;
  for (int round = 0; round < atoi(words[1]) / 20; round++) {
    char name[32];
    int log = open("log", O_WRONLY | O_APPEND);
    for (int line = 0; line < 16; line++) {
      if (dprintf(log, "round %d, line %d\n", round, line) < 0) return 1;
    }
    snprintf(name, sizeof name, "file-%d", round % 50);
    int fd = open("next", O_WRONLY | O_CREAT | O_EXCL, 0644);
    if (dprintf(fd, "round %d\n", round) < 0 || close(fd) != 0 || close(log) != 0) return 1;
    if (rename("next", name) != 0) return 1;
  }
  return 0;
}
