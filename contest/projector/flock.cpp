// A module of its own, with which the contest's projector page shows runs as a flock, without any controls.
#include <optional>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "present/files/replay_frames.hpp"
#include "present/painter.hpp"
#include "replay/code.hpp"
#include "sim/parse.hpp"

namespace wingbeat::contest {
namespace {

struct Show {
  std::string text;
  ui::Viewport viewport;
  std::optional<present::ReplayFrames> frames;
  std::optional<present::Painter> painter;
};

Show& show() {
  static auto* const one = new Show;
  return *one;
}

}  // namespace

/// Where the page writes the UTF-8 for `start`: a line with the language, one with the mode, and for each run
/// one with its code, a space and its name.
[[clang::export_name("text_buffer")]] char* text_buffer(int size) {
  show().text.resize(size);
  return show().text.data();
}

/// Readies the runs for a picture of about this size, and returns the ticks of the longest. The server has
/// verified them. Without any, the picture is the mode's place with one bird.
[[clang::export_name("start")]] int start(int width, int height) {
  std::string_view text = show().text;
  const int language = text::find_language(take_until(text, "\n")).value_or(0);
  const sim::Mode mode = sim::parse_mode(take_until(text, "\n")).value_or(0);
  std::vector<replay::Run> runs;
  std::vector<std::string> names;
  while (!text.empty()) {
    std::string_view line = take_until(text, "\n");
    replay::Verdict verdict = replay::decode(take_until(line, " "));
    if (!verdict.has_run()) continue;
    runs.push_back(std::move(verdict.run));
    names.emplace_back(line);
  }
  if (runs.empty()) runs.push_back(replay::fly({.course = {mode}}));

  show().viewport = ui::fit({.size = {width, height}});
  show().painter.emplace();
  return show().frames.emplace(runs, show().viewport, text::languages()[language], names).run().result.ticks;
}

[[clang::export_name("width")]] int width() { return show().viewport.ui_size.width; }
[[clang::export_name("height")]] int height() { return show().viewport.ui_size.height; }

/// The picture after so many ticks, as RGBA.
[[clang::export_name("paint")]] const present::Pixel* paint(int tick) {
  auto& [text, viewport, frames, painter] = show();
  return frames && painter ? painter->paint(frames->at(tick)).data() : nullptr;
}

}  // namespace wingbeat::contest
