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
  try {
    const Command command = read_arguments(count, arguments);
    const Status status = std::visit([](const auto& chosen) { return run(chosen); }, command);
    return std::cout.flush() ? status : complain(Status::failed, "cannot write to standard output");
  } catch (const UsageError& error) {
    return complain(Status::wrong_usage, error.what());
  } catch (const std::bad_alloc&) {
    return complain(Status::failed, "there is not enough memory; ask for less, such as a smaller --size");
  } catch (const std::exception& error) {
    return complain(Status::failed, error.what());
  }
}

}  // namespace
}  // namespace wingbeat::cli

int main(int argc, char** argv) { return static_cast<int>(wingbeat::cli::run_program(argc, argv)); }
