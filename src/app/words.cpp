#include "app/words.hpp"

#include <algorithm>
#include <array>

namespace wingbeat::app {

std::string decimal(std::int64_t number) {
  std::array<char, 20> digits{};
  std::size_t first = digits.size();
  for (std::int64_t rest = number; rest != 0 || first == digits.size(); rest /= 10)
    digits[--first] = static_cast<char>('0' + (number < 0 ? -(rest % 10) : rest % 10));
  if (number < 0) digits[--first] = '-';
  return {&digits[first], digits.size() - first};
}

std::string_view take_until(std::string_view& text, std::string_view separators) {
  const std::size_t length = std::min(text.find_first_of(separators), text.size());
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(std::min(length + 1, text.size()));
  return taken;
}

}  // namespace wingbeat::app
