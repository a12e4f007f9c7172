#include "ui/panel.hpp"

#include <algorithm>
#include <ranges>

#include "text/glyphs.hpp"

namespace wingbeat::ui {

void Panel::menu_title(const std::string& title, const Button& back) {
  const int button = std::max(icon_button_width, head_.control_side());
  const int large_width = 2 * text::text_width(title);
  head().control_row(38).icon_button(back);
  head(up_to(Detail::buttons_only)).add({.label = title});
  head(from(Detail::minimal));
  head_.add({.role = large_width <= column_width - button ? Role::heading : Role::text, .label = title});
  // The spacer keeps the title in the middle.
  if (large_width <= column_width - 2 * button) head_.spacer(button);
}

void Panel::picture(const CoursePicture& course, Details shown) {
  body(shown).row({0, 28, 40, 48, 72});
  body_.add({.role = Role::picture, .art = course});
}

void Panel::buttons(std::vector<Button> buttons) {
  std::erase_if(buttons, [](const Button& button) { return !button.action; });
  foot().main_button(buttons.front());
  const std::span<const Button> others = std::span(buttons).subspan(1);
  const int per_row = std::max(1, column_width / std::max(icon_button_width, foot_.control_side()));

  // Beside the main button.
  foot(up_to(Detail::buttons_only));
  for (const Button& button : others | std::views::take(std::min(per_row - 1, 2))) foot_.icon_button(button);

  // In one row, of which the first keeps its words.
  foot({Detail::minimal, Detail::low});
  const int in_row = std::min(static_cast<int>(others.size()), per_row);
  for (int index = 0; index < in_row; ++index) {
    if (index == 0) foot_.control_row();
    if (index == 0 || in_row == 2)
      foot_.button(others[index]);
    else
      foot_.icon_button(others[index]);
  }

  // In pairs, where an odd one comes first and alone.
  foot(from(Detail::medium));
  for (std::size_t index = 0; index < others.size(); ++index) {
    if (index == 0 || (others.size() - index) % 2 == 0) foot_.control_row();
    foot_.button(others[index]);
  }
}

}  // namespace wingbeat::ui
