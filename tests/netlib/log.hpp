// What KILN_LOG says. A right result alone does not show where a call ran.
#pragma once

#include <unistd.h>

#include <cstdio>
#include <memory>

#include "story.hpp"

struct Log {
  std::string text;

  [[nodiscard]] int count(const std::string& words) const {
    int times = 0;
    for (auto place = text.find(words); place != std::string::npos; place = text.find(words, place + 1)) ++times;
    return times;
  }
  [[nodiscard]] bool stays_on_device() const { return count(" ran on the device") > 0 && count(" goes to ") == 0; }
};

inline Log log_of(const std::function<void()>& work) {
  const std::unique_ptr<FILE, int (*)(FILE*)> file(std::tmpfile(), std::fclose);
  const int errors = dup(STDERR_FILENO);
  REQUIRE(file && dup2(fileno(file.get()), STDERR_FILENO) != -1);
  set_variables({{"KILN_LOG", "1"}});
  work();
  unsetenv("KILN_LOG");
  dup2(errors, STDERR_FILENO);
  close(errors);

  Log log;
  std::rewind(file.get());
  for (int letter = 0; (letter = std::fgetc(file.get())) != EOF;) log.text += static_cast<char>(letter);
  return log;
}
