#include "contest/server/merit.hpp"

#include "replay/ranking.hpp"

namespace wingbeat::contest {
namespace {

std::int64_t pack(const replay::Merit& merit, std::int64_t tie_break) {
  return std::int64_t{merit.at_full_speed ? 1 : 0} << 48 | std::int64_t{merit.score} << 24 | tie_break;
}

}  // namespace

std::int64_t merit_number(const replay::Run& run) {
  // A finish counts down from the top of its 24 bits, where no crash within a contest's hour comes near.
  const replay::Merit merit = replay::merit_of(run);
  return pack(merit, merit.finished ? 0xFFFFFF + merit.tie_break : merit.tie_break);
}

std::int64_t merit_in_version_2(const replay::Run& run) {
  return pack(replay::merit_of(run), run.result.ticks);
}

}  // namespace wingbeat::contest
