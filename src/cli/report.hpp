#pragma once

#include <span>
#include <string>

#include "replay/code.hpp"

// Results as the commands print them.
namespace wingbeat::cli {

/// The run in a line of words.
std::string summary(const replay::Run& run);

void print_run(const replay::Run& run, bool json);

/// With `swings`, it also tells how each gap moves.
void print_course(std::span<const sim::Obstacle> obstacles, bool swings, bool json);

/// `error` is empty for a valid replay, and `name` tells people which replay is meant.
void print_verdict(const replay::Verdict& verdict, const std::string& error, const std::string& name,
                   bool json);

}  // namespace wingbeat::cli
