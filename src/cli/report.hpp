#pragma once

#include <span>
#include <string>

#include "replay/code.hpp"

// Results as the commands print them.
namespace wingbeat::cli {

void print_run(const replay::Run& run, bool json);

/// Prints the obstacles as a table or as JSON. With `swings`, it also tells how each gap moves.
void print_course(std::span<const sim::Obstacle> obstacles, bool swings, bool json);

/// Prints one line of `verify`. `error` is empty for a valid replay, and `name` tells people which replay is
/// meant.
void print_verdict(const replay::Verdict& verdict, const std::string& error, const std::string& name,
                   bool json);

}  // namespace wingbeat::cli
