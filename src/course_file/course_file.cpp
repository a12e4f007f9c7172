#include "course_file/course_file.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "base/strings.hpp"
#include "course_file/json.hpp"
#include "course_file/messages.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"

namespace wingbeat::course_file {
namespace {

/// JSON as Windows saves it may be UTF-16, or begin with a byte-order mark.
std::string as_plain_text(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  return std::string(trim(replay::normalise_text(text)));
}

/// JSON from a chat may stand in a Markdown code block, whose first line names the language.
std::string_view without_fence(std::string_view text) {
  constexpr std::string_view fence = "```";
  if (!text.starts_with(fence) || !text.ends_with(fence)) return text;
  text.remove_suffix(fence.size());
  take_until(text, "\n");
  return trim(text);
}

/// Reads one byte more than a course may have, so an endless source costs no more than that.
std::string read_stream(std::istream& stream) {
  std::string text(replay::max_text_bytes + 1, '\0');
  if (stream) stream.read(text.data(), std::ssize(text));
  if (stream.fail() && !stream.eof())
    throw CourseError("It cannot be read: " + std::generic_category().message(errno) + ".");
  text.resize(stream.gcount());
  return text;
}

GivenCourse read(std::string_view text, JsonParser parser, std::string_view hint_if_none) {
  const auto [fault, course] = replay::decode_course(text);
  const std::string plain(without_fence(as_plain_text(text)));
  const bool is_json =
      plain.starts_with('{') || plain.starts_with('[') || plain.starts_with("//") || plain.starts_with("/*");
  // A course file may name a code in a comment, while the JSON that a command prints holds only the code.
  const bool lists_obstacles =
      fault != replay::Fault::too_long && plain.find(R"("obstacles")") != std::string::npos;
  if (is_json && (lists_obstacles || fault == replay::Fault::no_code)) return read_json(parser(plain));
  if (fault == replay::Fault::none) {
    std::vector<int> numbers(course.made->things().size());
    for (int index = 0; int& number : numbers) number = course.made->index_in_kind(index++) + 1;
    return {course, numbers};
  }
  if (fault != replay::Fault::no_code) throw CourseError(std::string(describe_code_fault(fault)));
  if (!replay::find_replays(text).entries.empty())
    throw CourseError("This replay is on an endless course; `wingbeat verify --json` tells its seed.");
  throw CourseError(std::string(describe_code_fault(fault)).append(hint_if_none));
}

}  // namespace

CourseError syntax_error(std::string_view reason) {
  constexpr std::size_t longest = 200;
  return CourseError{"The JSON is wrong: " + std::string(reason.substr(0, longest)) + "."};
}

GivenCourse read_text(std::string_view text, JsonParser parser) { return read(text, parser, ""); }

GivenCourse read_argument(const std::string& argument, JsonParser parser) {
  if (argument == "-") return read_text(read_stream(std::cin), parser);
  const std::filesystem::path path(std::u8string(argument.begin(), argument.end()));
  std::error_code error;
  if (!std::filesystem::exists(path, error) && error != std::errc::permission_denied)
    return read(argument, parser, " Nor is there a file of this name.");
  std::ifstream file(path, std::ios::binary);
  return read_text(read_stream(file), parser);
}

pilot::CourseProof prove(const GivenCourse& given) {
  pilot::CourseProof proof = pilot::prove_course(given.course);
  if (proof.fault) throw proof_error(given, *proof.fault, proof.zone);
  return proof;
}

sim::Course proved(const GivenCourse& given) {
  if (!pilot::is_passable(given.course)) prove(given);
  return given.course;
}

}  // namespace wingbeat::course_file
