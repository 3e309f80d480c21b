// How a process of its own ends.
#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <iostream>

#include "story.hpp"

struct Ending {
  int status = 0;
  std::string errors;

  [[nodiscard]] bool says(const char* words) const { return errors.find(words) != std::string::npos; }
};

// Runs it in a child of fork.
inline Ending ending_of(const std::function<void()>& work) {
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  const pid_t child = fork();
  if (child == 0) {
    dup2(ends[1], STDERR_FILENO);
    work();
    _exit(EXIT_SUCCESS);
  }
  close(ends[1]);
  Ending ending;
  for (char letter = 0; read(ends[0], &letter, 1) == 1;) ending.errors += letter;
  waitpid(child, &ending.status, 0);
  std::cout << ending.errors;
  return ending;
}

// A child of fork never offloads, so this starts the program anew.
inline Ending ending_of_story(const char* name) {
  return ending_of([name] { execl("/proc/self/exe", "host_stories", name, nullptr); });
}
