#include "text/texts.hpp"

#include "base/strings.hpp"

namespace wingbeat::tables {

std::string fill(CString pattern, CString first, CString second) {
  std::string filled;
  std::string_view rest = pattern;
  for (const std::string_view value : {first, second}) {
    const std::size_t blank = rest.find("{}");
    if (blank == std::string_view::npos) break;
    filled.append(rest.substr(0, blank)).append(value);
    rest.remove_prefix(blank + 2);
  }
  return filled.append(rest);
}

std::optional<int> find_language(std::string_view tag) {
  const std::string_view primary = take_until(tag, "-_.@");
  for (int index = 0; const Texts& texts : languages()) {
    if (equals_ignoring_case(primary, texts.tag)) return index;
    ++index;
  }
  return std::nullopt;
}

std::optional<int> find_first_language(std::string_view tags) {
  while (!tags.empty()) {
    if (const auto index = find_language(take_until(tags, ",:"))) return index;
  }
  return std::nullopt;
}

std::string language_tags() {
  std::string tags;
  for (const Texts& texts : languages()) tags.append(tags.empty() ? "" : ", ").append(texts.tag);
  return tags;
}

}  // namespace wingbeat::tables
