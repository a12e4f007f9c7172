#pragma once

#include <span>
#include <string>

#include "course_file/course_file.hpp"
#include "replay/code.hpp"

// Results as the commands print them.
namespace wingbeat::cli {

/// The mode, any older rules, and the seed or which made course it is.
std::string describe_course(const sim::Course& course);

void print_run(const replay::Run& run, bool json);

/// Prints things of one kind as a table or as JSON. With `swings`, it also tells how each gap moves.
void print_things(std::span<const sim::Thing> things, bool swings, bool json);

/// The two answers of `prove`.
void print_proof(const pilot::CourseProof& proof, bool json);
void print_course_error(const course_file::CourseError& error, bool json);

/// Lists the first `count` of the designed courses.
void print_journey(int count, bool json);

/// Prints one line of `verify`. `error` is empty for a valid replay, and `name` tells people which replay is
/// meant.
void print_verdict(const replay::Verdict& verdict, const std::string& error, const std::string& name,
                   bool json);

}  // namespace wingbeat::cli
