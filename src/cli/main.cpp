#include <exception>
#include <iostream>
#include <variant>

#include "cli/arguments.hpp"

namespace wingbeat::cli {
namespace {

Status run(const Print& command) {
  std::cout << command.text;
  return Status::done;
}

Status complain(const char* message, Status status) {
  std::cerr << "wingbeat: " << message << '\n';
  return status;
}

Status run_program(int count, const char* const* arguments) {
  try {
    const Status status =
        std::visit([](const auto& command) { return run(command); }, read_arguments(count, arguments));
    return std::cout.flush() ? status : complain("cannot write to standard output", Status::failed);
  } catch (const UsageError& error) {
    return complain(error.what(), Status::wrong_usage);
  } catch (const std::exception& error) {
    return complain(error.what(), Status::failed);
  }
}

}  // namespace
}  // namespace wingbeat::cli

int main(int argc, char** argv) { return static_cast<int>(wingbeat::cli::run_program(argc, argv)); }
