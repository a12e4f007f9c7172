#pragma once

#include <string>
#include <string_view>

#include "board/contest.hpp"
#include "board/refusal.hpp"

// All the JSON that the server reads and writes. Each result is one line.
namespace wingbeat::board {

/// Parses the body of a POST. Throws a Refusal unless it is an object with the three strings. Other members
/// are ignored.
Submission read_submission(std::string_view body);

std::string to_json(const Contest& contest);
std::string to_json(const Entry& entry);
std::string to_json(const Refusal& refusal);
/// For the owner: the entry with its contest and its time.
std::string to_json(const Contest& contest, const Entry& entry);

}  // namespace wingbeat::board
