#pragma once

#include <optional>
#include <string_view>

#include "replay/code.hpp"

namespace wingbeat::pilot {

/// Verifies replays from outside as `replay::verify` does, and also proves their made courses, as codes can
/// be forged. It remembers the last passable course, so that a list of runs on one costs a single proof.
class Verifier {
 public:
  replay::Verdict verify(std::string_view text) { return check_course(replay::verify(text)); }
  replay::Verdict verify_entry(const replay::Entry& entry) {
    return check_course(replay::verify_entry(entry));
  }

 private:
  replay::Verdict check_course(replay::Verdict verdict);

  std::optional<sim::Course> passable_;
};

}  // namespace wingbeat::pilot
