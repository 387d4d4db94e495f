/* Makes COUNT calls on the state: atomic replacements of 50 files in turn, at four calls each. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(int count, char **words) {
  if (count != 2 || chdir(getenv("SIDEEYE_STATE_DIR")) != 0) return 2;
  for (int round = 0; round < atoi(words[1]) / 4; round++) {
    char name[32];
    snprintf(name, sizeof name, "file-%d", round % 50);
    int fd = open("next", O_WRONLY | O_CREAT | O_EXCL, 0644);
    if (fd < 0 || dprintf(fd, "round %d\n", round) < 0 || fchmod(fd, 0644) != 0) return 1;
    if (close(fd) != 0 || rename("next", name) != 0) return 1;
  }
  return 0;
}
