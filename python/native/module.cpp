// wingbeat._native, which wingbeat/_native.pyi describes.
#include <algorithm>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "learn/batch.hpp"
#include "learn/episode_renderer.hpp"
#include "replay/code.hpp"
#include "values.hpp"

namespace wingbeat::python {
namespace {

constexpr const char* not_started = "call reset() first: there is no episode yet";

class Single {
 public:
  Single(nb::tuple options, nb::handle saved) : options_(std::move(options)) {
    if (!saved.is_none()) episode_ = restore(options_.task, saved);
  }

  bool started() const { return episode_.has_value(); }

  const learn::Episode& episode() const {
    if (!episode_) raise_reset_needed(not_started);
    return *episode_;
  }

  nb::tuple reset(nb::handle seed, nb::handle observation) {
    episode_ =
        learn::Episode(options_.task, seed.is_none() ? sim::next_seed(episode().seed()) : read_seed(seed));
    return nb::make_tuple(observation, observe(observation));
  }

  nb::tuple step(nb::handle action, nb::handle observation) {
    const bool flap = read_action(action);
    if (!episode_) raise_reset_needed(not_started);
    if (episode_->over()) raise_reset_needed("call reset() first: the episode is over");
    const learn::Outcome outcome = episode_->step(flap);
    const nb::dict info = observe(observation);
    if (outcome.ends()) info["replay"] = replay::encode(episode().run());
    return nb::make_tuple(observation, outcome.reward, outcome.terminated, outcome.truncated, info);
  }

  nb::tuple arguments() const {
    return nb::make_tuple(options_.given, episode_ ? save(*episode_) : nb::none());
  }

 private:
  /// Returns the info.
  nb::dict observe(nb::handle observation) const {
    static const nb::handle score = PyUnicode_InternFromString("score");
    options_.observation_type->observe(
        episode(), Array<std::byte>(observation, options_.observation_type->bytes).data());
    nb::dict info;
    info[score] = episode().world().score;
    return info;
  }

  Options options_;
  std::optional<learn::Episode> episode_;
};

class Many {
 public:
  Many(nb::tuple options, nb::handle count, int threads, nb::handle saved)
      : options_(std::move(options)), count_(read_number("num_envs", count, 1, most)), threads_(threads) {
    if (saved.is_none()) return;
    start();
    for (std::size_t index = 0; index < count_; ++index)
      batch().episodes()[index] = restore(options_.task, saved[index]);
  }

  bool started() const { return batch_.has_value(); }

  learn::Batch& batch() {
    if (stepping_) throw std::runtime_error("another thread is stepping this vector environment");
    if (!batch_) raise_reset_needed(not_started);
    return *batch_;
  }

  std::span<const learn::Episode> only(std::size_t index) {
    if (index >= count_) throw nb::index_error("there is no such environment");
    return batch().episodes().subspan(index, 1);
  }

  void reset(nb::handle chosen_array, nb::handle seed_list) {
    const Array<const bool> chosen(chosen_array, count_);
    std::vector<std::optional<sim::Seed>> seeds(count_);
    for (std::size_t index = 0; index < count_ && !seed_list.is_none(); ++index) {
      if (const nb::object seed = seed_list[index]; !seed.is_none()) seeds[index] = read_seed(seed);
    }
    if (!batch_ && std::ranges::all_of(chosen.items(), std::identity())) start();

    const std::span episodes = batch().episodes();
    for (std::size_t index = 0; index < count_; ++index) {
      learn::Episode& episode = episodes[index];
      if (chosen.items()[index]) episode.restart(seeds[index].value_or(sim::next_seed(episode.seed())));
    }
  }

  void observe(nb::handle chosen, nb::handle observations, nb::handle scores) {
    batch().observe(Array<const bool>(chosen, count_).items(),
                    {Array<std::byte>(observations, count_ * options_.observation_type->bytes).data(),
                     Array<std::int64_t>(scores, count_).data()});
  }

  std::string step(nb::handle action_array, bool restarts, nb::handle observation_array,
                   nb::handle reward_array, nb::handle terminated_array, nb::handle truncated_array,
                   nb::handle score_array) {
    const Array<const std::int64_t> actions(action_array, count_);
    const Array<std::byte> observations(observation_array, count_ * options_.observation_type->bytes);
    const Array<double> rewards(reward_array, count_);
    const Array<bool> terminated(terminated_array, count_);
    const Array<bool> truncated(truncated_array, count_);
    const Array<std::int64_t> scores(score_array, count_);

    learn::Batch& all = batch();
    for (std::size_t index = 0; index < count_; ++index) {
      const std::int64_t action = actions.items()[index];
      if (action < 0 || action > 1) refuse_action("actions[" + std::to_string(index) + "]", nb::int_(action));
      if (!restarts && all.episodes()[index].over()) refuse_step(index);
    }

    const Raised flag(stepping_);
    const nb::gil_scoped_release unlocked;
    return all.step(actions.items(), {observations.data(), scores.data()},
                    {rewards.data(), terminated.data(), truncated.data()});
  }

  nb::tuple arguments() {
    nb::list saved;
    for (std::size_t index = 0; batch_ && index < count_; ++index)
      saved.append(save(batch().episodes()[index]));
    return nb::make_tuple(options_.given, count_, threads_, batch_ ? nb::object(saved) : nb::none());
  }

 private:
  static constexpr std::int64_t most = 1 << 20;

  struct Raised {
    explicit Raised(bool& raised) : flag(raised) { flag = true; }
    ~Raised() { flag = false; }
    bool& flag;
  };

  void start() { batch_.emplace(options_.task, *options_.observation_type, count_, threads_); }

  [[noreturn]] static void refuse_step(std::size_t index) {
    raise_reset_needed(("episode " + std::to_string(index) +
                        " is over and autoreset is disabled: call reset(options={'reset_mask': ended}) first")
                           .c_str());
  }

  Options options_;
  std::size_t count_;
  int threads_;
  std::optional<learn::Batch> batch_;
  bool stepping_ = false;  ///< Read and written only with the GIL.
};

void draw(std::span<const learn::Episode> episodes, nb::handle picture) {
  static learn::EpisodeRenderer renderer;  // The GIL guards it.
  renderer.render(episodes, Array<std::uint8_t>(picture, learn::EpisodeRenderer::bytes).items());
}

nb::dict verify(const nb::bytes& text) {
  const replay::Verdict reading = [view = std::string_view(text.c_str(), text.size())] {
    const nb::gil_scoped_release unlocked;
    return replay::verify(view);
  }();

  nb::dict verdict;
  if (reading.has_run()) {
    const replay::Run& run = reading.run;
    nb::list flaps;
    for (const std::int32_t tick : run.flaps) flaps.append(tick);
    verdict["mode"] = run.course.rules().name;
    verdict["seed"] = run.course.seed;
    verdict["score"] = run.result.score;
    verdict["ticks"] = run.result.ticks;
    verdict["cause"] = sim::cause_names[static_cast<std::size_t>(run.result.cause)];
    verdict["flaps"] = flaps;
    verdict["speed"] = run.speed;
    verdict["replay"] = replay::encode(run);
  }
  verdict["valid"] = reading.fault == replay::Fault::none;
  if (reading.fault != replay::Fault::none) verdict["error"] = replay::describe(reading.fault);
  return verdict;
}

/// (low, high, shape, dtype), as `gymnasium.spaces.Box` takes them.
nb::tuple space(nb::tuple options) {
  const std::string_view name = Options(std::move(options)).observation_type->name;
  if (name == "lidar") return nb::make_tuple(0, 1, nb::make_tuple(learn::Lidar().size()), "float32");
  if (name == "pixels")
    return nb::make_tuple(0, 255, nb::make_tuple(learn::pixels_side, learn::pixels_side, 1), "uint8");
  nb::list lows;
  nb::list highs;
  for (const auto [low, high] : learn::feature_ranges) {
    lows.append(low);
    highs.append(high);
  }
  return nb::make_tuple(lows, highs, nb::make_tuple(lows.size()), "float32");
}

void define(nb::module_& module) {
  // Daemon threads and notebooks often still hold an environment when the interpreter exits.
  nb::set_leak_warnings(false);
  const auto anything = nb::arg().none();
  const auto object = nb::arg();

  module.attr("__version__") = WINGBEAT_VERSION;
  module.attr("TICKS_PER_SECOND") = sim::ticks_per_second;
  module.attr("PICTURE_SHAPE") =
      nb::make_tuple(learn::EpisodeRenderer::size.height, learn::EpisodeRenderer::size.width, 3);
  module.def("verify", verify);
  module.def("space", space);
  module.def("read_seed", read_seed, anything);
  module.def("read_number", read_number, object, anything, object, object);

  nb::class_<Single>(module, "Single")
      .def(nb::init<nb::tuple, nb::handle>(), object, anything)
      .def_prop_ro("started", &Single::started)
      .def("reset", &Single::reset, anything, object)
      .def("step", &Single::step, anything, object)
      .def("draw", [](const Single& self, nb::handle picture) { draw({&self.episode(), 1}, picture); })
      .def("__copy__", [](const Single& self) { return self; })
      .def("__deepcopy__", [](const Single& self, nb::handle /*memo*/) { return self; })
      .def("__reduce__",
           [](const Single& self) { return nb::make_tuple(nb::type<Single>(), self.arguments()); });

  nb::class_<Many>(module, "Many")
      .def(nb::init<nb::tuple, nb::handle, int, nb::handle>(), object, anything, object, anything)
      .def_prop_ro("started", &Many::started)
      .def("reset", &Many::reset, object, anything)
      .def("observe", &Many::observe)
      .def("step", &Many::step)
      .def("draw", [](Many& self, std::size_t index, nb::handle picture) { draw(self.only(index), picture); })
      .def("draw_flock", [](Many& self, nb::handle picture) { draw(self.batch().episodes(), picture); })
      .def("__reduce__", [](Many& self) { return nb::make_tuple(nb::type<Many>(), self.arguments()); });
}

}  // namespace
}  // namespace wingbeat::python

NB_MODULE(_native, module) { wingbeat::python::define(module); }
