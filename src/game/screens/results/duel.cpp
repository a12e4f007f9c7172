#include "game/screens/results/duel.hpp"

#include "replay/ranking.hpp"

namespace wingbeat::game {

std::strong_ordering Duel::outcome() const {
  const auto merit = [](const replay::Run& run) {
    return replay::merit_of(replay::full_speed, run.result, static_cast<std::int32_t>(run.flaps.size()));
  };
  return merit(own) <=> merit(rival);
}

std::string Duel::verdict(const text::Language& tr) const {
  return std::is_gt(outcome()) ? tr("You won!") : std::is_lt(outcome()) ? tr("You lost") : tr("A tie");
}

void Duel::add_scores(ui::Rows& rows, const std::string& rival_name, const text::Language& tr) const {
  rows.row(62).big_number(tr("You"), own.result.score);
  rows.big_number(rival_name, rival.result.score);
}

void Duel::add_tie_break(ui::Rows& rows, const text::Language& tr) const {
  if (own.result.score != rival.result.score) return;
  if (own.result.cause == sim::Cause::finish && rival.result.cause == sim::Cause::finish)
    rows.caption(tr("Fewer flaps win"),
                 std::to_string(own.flaps.size()) + " : " + std::to_string(rival.flaps.size()));
  else if (std::is_neq(outcome()))
    rows.caption(tr("The longer flight wins"));
}

}  // namespace wingbeat::game
