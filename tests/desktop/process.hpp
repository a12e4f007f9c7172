#pragma once

#include <chrono>
#include <csignal>
#include <filesystem>
#include <string>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

#include "tests/desktop/scratch.hpp"

// Other programs, for the tests of both the window and the command line.
namespace wingbeat::test {

/// Tries until the condition holds. The limit only keeps a broken test from hanging.
bool eventually(auto condition) {
  const auto limit = std::chrono::steady_clock::now() + std::chrono::minutes{2};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

/// A shell command in the background, with the program under test first on its PATH.
class Process {
 public:
  explicit Process(const std::string& command) {
    const std::string script = "PATH='" PROGRAM_DIR "':$PATH\n" + command;
    id_ = fork();
    if (id_ != 0) return;
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  ~Process() { stop(); }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Its exit status, or -1 if a signal ended it.
  int wait() {
    if (id_ > 0) waitpid(id_, &status_, 0);
    id_ = 0;
    return WIFEXITED(status_) ? WEXITSTATUS(status_) : -1;
  }

  int stop() {
    if (id_ > 0) kill(id_, SIGTERM);
    return wait();
  }

 private:
  pid_t id_ = 0;
  int status_ = 0;
};

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Needs a `Scratch`.
inline Outcome run(const std::string& command) {
  Outcome outcome{Process("exec </dev/null >.out 2>.err\n" + command).wait(), read_file(".out"),
                  read_file(".err")};
  std::filesystem::remove(".out");
  std::filesystem::remove(".err");
  return outcome;
}

}  // namespace wingbeat::test
