#include <filesystem>
#include <system_error>

#include "base/options.hpp"
#include "base/strings.hpp"
#include "cli/commands.hpp"
#include "cli/gif.hpp"
#include "cli/png.hpp"
#include "cli/progress.hpp"
#include "cli/replay_input.hpp"
#include "cli/replay_renderer.hpp"
#include "cli/values.hpp"
#include "desktop/files.hpp"
#include "sim/parse.hpp"

namespace wingbeat::cli {
namespace {

namespace fs = std::filesystem;

constexpr int longest_png_side = 8192;
constexpr int longest_gif_side = 1920;
constexpr int longest_gif_seconds = 120;

std::string animate(ReplayRenderer& renderer, std::int32_t first_tick, Size size) {
  const replay::Run& run = renderer.run();
  const int frames = present::gif_frame_count(run, first_tick);
  GifEncoder gif(size);
  Progress progress("Drawing");
  for (int frame = 0; frame < frames; ++frame) {
    gif.add(renderer.render(first_tick + frame * present::gif_ticks_per_frame),
            present::gif_centiseconds(run, frame));
    progress.update(frame + 1, frames);
  }
  return std::move(gif).finish();
}

std::int32_t choose_tick(const Render& command, const replay::Run& run, bool animated) {
  const std::int32_t end = run.result.ticks;
  const std::int32_t tick = command.tick ? read_number("--tick", *command.tick, 0, end) : animated ? 0 : end;
  const std::int32_t earliest = end - longest_gif_seconds * sim::ticks_per_second;
  if (animated && tick < earliest) {
    throw UsageError("a GIF holds at most " + std::to_string(longest_gif_seconds) +
                     " seconds of flight; start it at --tick " + std::to_string(earliest) + " or later");
  }
  return tick;
}

}  // namespace

Status run(const Render& command) {
  const std::string ending = fs::path(command.out).extension().string();
  const bool animated = equals_ignoring_case(ending, ".gif");
  if (!animated && !equals_ignoring_case(ending, ".png"))
    refuse("--out", command.out, "a name that ends in .png or .gif");
  const int longest_side = animated ? longest_gif_side : longest_png_side;
  const Size size = command.size ? read_size(*command.size, longest_side) : ui::usual_scene;
  ReplayRenderer renderer(read_flock(command.replays, present::max_ghosts + 1), size);
  const std::int32_t tick = choose_tick(command, renderer.run(), animated);

  try {
    const fs::path path = desktop::utf8_path(command.out);
    desktop::check_replaceable(path);
    desktop::replace_file(path,
                          animated ? animate(renderer, tick, size) : encode_png(renderer.render(tick), size));
  } catch (const std::system_error& error) {
    throw std::runtime_error("cannot write " + quote(command.out) + ": " + error.code().message());
  }
  return Status::done;
}

}  // namespace wingbeat::cli
