#pragma once

#include <compare>
#include <string>

#include "replay/run.hpp"
#include "text/language.hpp"
#include "ui/rows.hpp"

namespace wingbeat::game {

/// The player's run against one other run on the same course.
struct Duel {
  const replay::Run& own;
  const replay::Run& rival;

  /// Greater if the player wins. Between friends a slowed run counts in full, and shows its speed.
  std::strong_ordering outcome() const;
  std::string verdict(const text::Language& tr) const;
  void add_scores(ui::Rows& rows, const std::string& rival_name, const text::Language& tr) const;
  /// Where the scores are equal, adds what decided.
  void add_tie_break(ui::Rows& rows, const text::Language& tr) const;
};

}  // namespace wingbeat::game
