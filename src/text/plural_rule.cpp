#include "text/plural_rule.hpp"

#include <algorithm>
#include <array>

#include "base/strings.hpp"

namespace wingbeat::text {
namespace {

using Number = std::uint64_t;

/// Longer than any language's rule, and short enough to bound the recursion.
constexpr std::size_t longest_rule = 600;

struct Operator {
  std::string_view sign;
  int precedence;
  Number (*apply)(Number left, Number right);
};

/// Those of C that plural rules use. "<=" stands before "<", which would match its start.
constexpr std::array<Operator, 9> operators{{
    {"||", 1, [](Number a, Number b) { return Number{a != 0 || b != 0}; }},
    {"&&", 2, [](Number a, Number b) { return Number{a != 0 && b != 0}; }},
    {"==", 3, [](Number a, Number b) { return Number{a == b}; }},
    {"!=", 3, [](Number a, Number b) { return Number{a != b}; }},
    {"<=", 4, [](Number a, Number b) { return Number{a <= b}; }},
    {">=", 4, [](Number a, Number b) { return Number{a >= b}; }},
    {"<", 4, [](Number a, Number b) { return Number{a < b}; }},
    {">", 4, [](Number a, Number b) { return Number{a > b}; }},
    {"%", 5, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

// NOLINTBEGIN(misc-no-recursion): expressions nest.
/// Works an expression out while reading it.
struct Reader {
  std::string_view rest;
  Number count;
  bool sound = true;

  bool take(std::string_view sign) {
    rest = trim(rest);
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
  }

  Number expression() {
    const Number value = operation(1);
    if (!take("?")) return value;
    const Number if_true = expression();
    sound = take(":") && sound;
    const Number if_false = expression();
    return value != 0 ? if_true : if_false;
  }

  Number operation(int least_precedence) {
    const auto take_next = [&](const Operator& each) {
      return each.precedence >= least_precedence && take(each.sign);
    };
    for (Number value = operand();;) {
      const auto found = std::ranges::find_if(operators, take_next);  // NOLINT(readability-qualified-auto)
      if (found == operators.end()) return value;
      value = found->apply(value, operation(found->precedence + 1));
    }
  }

  Number operand() {
    if (take("n")) return count;
    if (take("!")) return Number{operand() == 0};
    if (take("(")) {
      const Number value = expression();
      sound = take(")") && sound;
      return value;
    }
    const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(digits.size());
    const std::optional<std::int64_t> number = parse_integer(digits, 0, INT64_MAX);
    sound = number && sound;
    return number.value_or(0);
  }
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::optional<std::uint64_t> plural_form(std::string_view rule, std::uint64_t count) {
  if (rule.size() > longest_rule) return std::nullopt;
  Reader reader{rule, count};
  const Number form = reader.expression();
  return reader.sound && reader.rest.empty() ? std::optional(form) : std::nullopt;
}

}  // namespace wingbeat::text
