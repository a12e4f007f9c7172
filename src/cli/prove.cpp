#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "course_file/course_file.hpp"

namespace wingbeat::cli {

Status run(const Prove& command) {
  try {
    print_proof(course_file::prove(course_file::read_argument(command.course)), command.json);
    return Status::done;
  } catch (const course_file::CourseError& error) {
    print_course_error(error, command.json);
    return Status::failed;
  }
}

}  // namespace wingbeat::cli
