#include "contest/server/names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <utf8proc.h>

#include "contest/server/limits.hpp"
#include "contest/server/refusal.hpp"

namespace wingbeat::contest {
namespace {

using CodePoint = utf8proc_int32_t;

/// The longest emoji has ten. More are accents piled up to reach into other rows.
constexpr int max_code_points_in_character = 12;
/// Sorting accents takes quadratic time, so what cannot be a name is refused before that.
constexpr std::size_t max_typed_bytes = 2048;

[[noreturn]] void refuse(const std::string& sentence) { throw Refusal(reasons::name, sentence); }

[[noreturn]] void refuse_length() {
  refuse("A name has at most " + std::to_string(max_name_length) + " characters.");
}

bool is_space(CodePoint point) {
  constexpr CodePoint zero_width_space = 0x200B;
  constexpr CodePoint byte_order_mark = 0xFEFF;
  return utf8proc_category(point) == UTF8PROC_CATEGORY_ZS || (point >= '\t' && point <= '\r') ||
         point == zero_width_space || point == byte_order_mark;
}

bool is_control(CodePoint point) {
  const utf8proc_category_t category = utf8proc_category(point);
  return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

/// Unicode's Bidi_Control characters, and the retired ones that follow them.
bool changes_direction(CodePoint point) {
  return point == 0x061C || point == 0x200E || point == 0x200F || (point >= 0x202A && point <= 0x202E) ||
         (point >= 0x2066 && point <= 0x206F);
}

/// Spaces, and the direction marks that programs put round copied text. The right-to-left override is not
/// among them, since the name would read backwards without it.
bool is_padding(CodePoint point) { return is_space(point) || (changes_direction(point) && point != 0x202E); }

/// Symbols that fonts draw as nothing: empty Braille, the object replacement and the null note head.
bool is_blank(CodePoint point) { return point == 0x2800 || point == 0xFFFC || point == 0x1D159; }

/// An accent needs a letter to sit on.
bool is_visible(CodePoint point) {
  const utf8proc_category_t category = utf8proc_category(point);
  const bool is_mark = category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME ||
                       category == UTF8PROC_CATEGORY_MC || category == UTF8PROC_CATEGORY_CF;
  return !is_space(point) && !is_mark && utf8proc_get_property(point)->ignorable == 0 && !is_blank(point);
}

std::string to_utf8(std::span<const CodePoint> points) {
  std::string text;
  for (const CodePoint point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(point, bytes.data()));
  }
  return text;
}

std::vector<CodePoint> to_composed_form(std::string_view text, int more_options = 0) {
  // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): the options are flags.
  const auto form = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options);
  // No code point falls into more parts than six times its bytes.
  std::vector<CodePoint> points(6 * text.size() + 1);
  const auto count = utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                        std::ssize(text), points.data(), std::ssize(points), form);
  if (count < 0 || count > std::ssize(points)) refuse("The name is not UTF-8 text.");
  points.resize(utf8proc_normalize_utf32(points.data(), count, form));
  return points;
}

/// Counts characters as a reader does, so a flag or a letter with its accents is one.
void check_length(std::span<const CodePoint> points) {
  int characters = 0;
  int parts = 0;
  utf8proc_int32_t state = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i == 0 || utf8proc_grapheme_break_stateful(points[i - 1], points[i], &state)) {
      parts = 0;
      if (++characters > max_name_length) refuse_length();
    }
    if (++parts > max_code_points_in_character) refuse("The name has too many accents on one letter.");
  }
}

}  // namespace

std::string clean_name(std::string_view typed) {
  if (typed.size() > max_typed_bytes) refuse_length();
  const std::vector<CodePoint> all = to_composed_form(typed);
  std::span<const CodePoint> points(all);
  while (!points.empty() && is_padding(points.front())) points = points.subspan(1);
  while (!points.empty() && is_padding(points.back())) points = points.first(points.size() - 1);

  if (std::ranges::any_of(points, is_control) || std::ranges::any_of(points, changes_direction)) {
    refuse("A name cannot hold control characters, or ones that change the direction of text.");
  }
  if (std::ranges::none_of(points, is_visible)) refuse("The name is blank.");
  check_length(points);
  return to_utf8(points);
}

std::string name_key(std::string_view name) {
  constexpr CodePoint dotless_i = 0x0131;
  constexpr CodePoint dot_above = 0x0307;
  std::vector<CodePoint> points =
      to_composed_form(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
  // Turkish pairs I with a dotless i, and i with a dotted capital, which folds to an i and a dot.
  std::ranges::replace(points, dotless_i, CodePoint{'i'});
  std::erase_if(points,
                [](CodePoint point) { return is_space(point) || is_blank(point) || point == dot_above; });
  // An added "!" must not make a new name of a removed one.
  const auto is_punctuation = [](CodePoint point) {
    const utf8proc_category_t category = utf8proc_category(point);
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
  };
  if (!std::ranges::all_of(points, is_punctuation)) std::erase_if(points, is_punctuation);
  return to_utf8(points);
}

bool has_digit(std::string_view name) {
  return std::ranges::any_of(to_composed_form(name), [](CodePoint point) {
    return utf8proc_category(point) == UTF8PROC_CATEGORY_ND;
  });
}

}  // namespace wingbeat::contest
