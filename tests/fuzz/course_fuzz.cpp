#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "course_file/course_file.hpp"
#include "replay/course_code.hpp"
#include "replay/digits.hpp"
#include "replay/envelope.hpp"

namespace {

using namespace wingbeat;

void require(bool holds) {
  if (!holds) std::abort();
}

/// Whatever is read has no flaw and round-trips. If it is short, its proof is a true flight or names a fault.
void check(const sim::Course& course) {
  require(!sim::find_flaw(*course.made));
  require(replay::decode_course(replay::encode_course(course)).course == course);
  if (course.made->finish_x() > 400) return;
  const pilot::CourseProof proof = pilot::prove_course(course);
  const replay::Result result = proof.flight.result;
  require(proof.passable ? result.cause == sim::Cause::finish && result.score == course.made->full_score()
                         : proof.fault.has_value());
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  try {
    check(course_file::read_text(text).course);
  } catch (const course_file::CourseError& error) {
    require(std::string_view(error.what()).ends_with('.'));
  }

  // Chance never finds a checksum, so the bytes also serve as the digits of a body with a true envelope.
  std::string body = size % 2 == 0 ? "11" : "21";
  for (const char byte : text)
    body += replay::alphabet[static_cast<std::uint8_t>(byte) % replay::alphabet.size()];
  const std::string code = replay::add_envelope(body, replay::course_prefix);
  const auto [fault, course] = replay::decode_course(code);
  if (fault != replay::Fault::none) return 0;
  require(replay::encode_course(course) == code);
  check(course);
  return 0;
}
