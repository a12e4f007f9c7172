#pragma once

#include <string>

#include "text/language.hpp"

// What the player calls the things that the game knows by number.
namespace wingbeat::text {

/// `mode` is an index into `sim::modes`.
std::string mode_name(const Language& tr, int mode);
/// What the mode is like, in one line.
std::string mode_description(const Language& tr, int mode);
/// Rank 0 is the plain plumage, and the others are the medals.
std::string rank_name(const Language& tr, int rank);
/// `index` is an index into `sim::journey()`.
std::string journey_name(const Language& tr, int index);
/// `day` counts from 1 January 1970.
std::string date_text(const Language& tr, int day);

}  // namespace wingbeat::text
