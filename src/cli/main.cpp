#include <csignal>
#include <exception>
#include <iostream>
#include <new>
#include <variant>

#include "base/options.hpp"
#include "cli/arguments.hpp"
#include "desktop/terminal.hpp"

namespace wingbeat::cli {
namespace {

Status run(const Print& command) {
  std::cout << command.text;
  return Status::done;
}

const char* memory_advice(const auto& /*command*/) { return "close other programs"; }
const char* memory_advice(const Play& /*command*/) { return "close other programs, or use a smaller window"; }
const char* memory_advice(const ListCourse& /*command*/) { return "choose a smaller --count"; }
const char* memory_advice(const Simulate& /*command*/) { return "give fewer --flaps"; }
const char* memory_advice(const Autoplay& /*command*/) { return "choose a smaller --score"; }
const char* memory_advice(const Verify& /*command*/) { return "split the list into smaller files"; }
const char* memory_advice(const Render& /*command*/) {
  return "choose a smaller --size, or start a GIF at a later --tick";
}

Status complain(Status status, const std::string& message) {
  desktop::show_error(message);
  return status;
}

Status run_program(int count, const char* const* arguments) {
#ifdef SIGXFSZ
  // A limit on the size of files is then an error like a full disk, which leaves no part file.
  std::signal(SIGXFSZ, SIG_IGN);
#endif
  desktop::connect_terminal();
  const char* advice = memory_advice(Print{});
  try {
    const Command command = read_arguments(count, arguments);
    advice = std::visit([](const auto& chosen) { return memory_advice(chosen); }, command);
    const Status status = std::visit([](const auto& chosen) { return run(chosen); }, command);
    return std::cout.flush() ? status : complain(Status::failed, "cannot write to standard output");
  } catch (const UsageError& error) {
    return complain(Status::wrong_usage, error.what());
  } catch (const std::bad_alloc&) {
    return complain(Status::failed, std::string("there is not enough memory for this; ") + advice);
  } catch (const std::exception& error) {
    return complain(Status::failed, error.what());
  }
}

}  // namespace
}  // namespace wingbeat::cli

int main(int argc, char** argv) { return static_cast<int>(wingbeat::cli::run_program(argc, argv)); }
