#include "environments.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <nanobind/stl/string.h>

#include "learn/batch.hpp"
#include "learn/episode_renderer.hpp"
#include "options.hpp"
#include "replay/code.hpp"

namespace wingbeat::python {
namespace {

constexpr const char* not_started = "call reset() first: there is no episode yet";

/// Saves an episode as (course, actions), for pickling.
nb::tuple save(const learn::Environment& environment) {
  const learn::Episode& episode = environment.episode();
  std::vector<std::uint8_t> actions(episode.steps());
  for (std::int32_t step = 0; step < episode.steps(); ++step) actions[step] = episode.flapped(step) ? 1 : 0;
  return nb::make_tuple(environment.course(), nb::bytes(actions.data(), actions.size()));
}

learn::Environment restore(const Options& options, nb::handle saved) {
  const auto named = static_cast<std::int64_t>(options.course_names().size());
  learn::Environment environment(options.task(),
                                 read_number("the pickled course", saved[0], named > 0 ? 0 : -sim::max_seed,
                                             named > 0 ? named - 1 : sim::max_seed));
  const auto actions = nb::cast<nb::bytes>(saved[1]);
  for (const char action : std::span(actions.c_str(), actions.size())) {
    if (environment.episode().over())
      throw nb::value_error("the pickled episode is damaged: it goes on after its end");
    environment.step(action != 0);
  }
  return environment;
}

/// The course of a reset, from its seed if it has one that fits, and otherwise from 64 random bits.
learn::CourseKey pick_course(const Options& options, std::optional<sim::Seed> seed, std::uint64_t bits) {
  return seed ? options.task().courses.choose(*seed) : options.task().courses.draw(bits);
}

learn::Generator seeded_generator(nb::object seed) {
  std::vector<std::uint32_t> words;
  for (const nb::int_ word_bits(32); nb::bool_(seed); seed = seed >> word_bits)
    words.push_back(static_cast<std::uint32_t>(PyLong_AsUnsignedLongMask(seed.ptr())));
  return learn::Generator(words);
}

/// The native half of `WingbeatEnv`.
class SingleEnv {
 public:
  SingleEnv(nb::tuple options, nb::handle saved) : options_(std::make_shared<Options>(std::move(options))) {
    if (!saved.is_none()) start(restore(*options_, saved));
  }

  const learn::Environment& environment() const {
    if (!environment_) raise_reset_needed(not_started);
    return *environment_;
  }

  nb::tuple reset(nb::handle seed, std::uint64_t bits, nb::handle observation) {
    start({options_->task(),
           pick_course(*options_, seed.is_none() ? std::nullopt : ResetSeed(seed).course, bits)});
    return nb::make_tuple(observation, observe(observation));
  }

  nb::tuple step(nb::handle action, nb::handle observation, std::int64_t replay_step) {
    const bool flap = read_action(action);
    if (!environment_) raise_reset_needed(not_started);
    const learn::Episode& episode = environment_->episode();
    if (episode.over()) raise_reset_needed("call reset() first: the episode is over");
    const learn::Outcome outcome = environment_->step(flap);
    const nb::dict info = observe(observation);
    if (outcome.ends() || episode.steps() == replay_step) info["replay"] = replay::encode(episode.run());
    return nb::make_tuple(observation, outcome.reward, outcome.terminated, outcome.truncated, info);
  }

  int ask_expert() { return expert_.wants_flap(environment().episode()) ? 1 : 0; }

  nb::tuple pickled_arguments() const {
    return nb::make_tuple(options_->given(), environment_ ? save(*environment_) : nb::none());
  }

 private:
  void start(learn::Environment environment) {
    const nb::list& names = options_->course_names();
    course_name_ =
        nb::len(names) > 0 ? nb::object(names[environment.course()]) : nb::int_(environment.course());
    environment_ = std::move(environment);
  }

  /// Returns the info.
  nb::dict observe(nb::handle observation) const {
    static const nb::handle score = PyUnicode_InternFromString("score");
    static const nb::handle course = PyUnicode_InternFromString("course");
    environment().observe(Array<std::byte>(observation, options_->task().observation_bytes()).data());
    nb::dict info;
    info[score] = environment().episode().world().score;
    info[course] = course_name_;
    return info;
  }

  std::shared_ptr<const Options> options_;  ///< Copies share it, as their environments point to its task.
  std::optional<learn::Environment> environment_;
  nb::object course_name_;
  learn::Expert expert_;
};

/// The native half of `WingbeatVectorEnv`.
class BatchEnv {
 public:
  BatchEnv(nb::tuple options, nb::handle count, int threads, nb::handle saved)
      : options_(std::move(options)),
        count_(read_number("num_envs", count, 1, most_envs)),
        threads_(threads) {
    if (saved.is_none()) return;
    batch_.emplace(options_.task(), count_, threads_);
    for (std::size_t index = 0; index < count_; ++index)
      batch().environments()[index] = restore(options_, saved[0][index]);
    std::ranges::copy(Array<const learn::Generator>(saved[1], count_).items(), batch().generators().begin());
  }

  const nb::list& course_names() const { return options_.course_names(); }

  learn::Batch& batch() {
    if (working_) throw std::runtime_error("another thread is stepping this vector environment");
    if (!batch_) raise_reset_needed(not_started);
    return *batch_;
  }

  std::span<const learn::Environment> environment_at(std::size_t index) {
    if (index >= count_) throw nb::index_error("there is no such environment");
    return batch().environments().subspan(index, 1);
  }

  /// `entropy` seeds the generators that the first reset leaves without a seed.
  void reset(nb::handle chosen_array, nb::handle seed_list, std::uint64_t entropy) {
    const Array<const bool> chosen(chosen_array, count_);
    std::vector<std::optional<ResetSeed>> seeds(seed_list.is_none() ? 0 : count_);
    for (std::size_t index = 0; index < seeds.size(); ++index) {
      if (const nb::object seed = seed_list[index]; !seed.is_none()) seeds[index].emplace(seed);
    }
    if (!batch_ && std::ranges::all_of(chosen.items(), std::identity())) start(entropy);

    learn::Batch& all = batch();
    for (std::size_t index = 0; index < count_; ++index) {
      if (!chosen.items()[index]) continue;
      const std::optional<ResetSeed> seed = seeds.empty() ? std::nullopt : seeds[index];
      learn::Generator& generator = all.generators()[index];
      if (seed) generator = seeded_generator(seed->for_generator);
      all.environments()[index].restart(
          pick_course(options_, seed ? seed->course : std::nullopt, generator.next()));
    }
  }

  void observe(nb::handle chosen, nb::handle observations, nb::handle scores, nb::handle courses) {
    batch().observe(
        Array<const bool>(chosen, count_).items(),
        {Array<std::byte>(observations, count_ * options_.task().observation_bytes()).data(),
         Array<std::int64_t>(scores, count_).data(), Array<learn::CourseKey>(courses, count_).data()});
  }

  void step(nb::handle action_array, bool restarts, nb::handle observation_array, nb::handle score_array,
            nb::handle course_array, nb::handle reward_array, nb::handle terminated_array,
            nb::handle truncated_array) {
    const Array<const std::int64_t> actions(action_array, count_);
    const Array<std::byte> observations(observation_array, count_ * options_.task().observation_bytes());
    const Array<std::int64_t> scores(score_array, count_);
    const Array<learn::CourseKey> courses(course_array, count_);
    const Array<double> rewards(reward_array, count_);
    const Array<bool> terminated(terminated_array, count_);
    const Array<bool> truncated(truncated_array, count_);

    learn::Batch& all = batch();
    const bool all_valid =
        std::reduce(actions.items().begin(), actions.items().end(), std::int64_t{0}, std::bit_or()) >> 1 == 0;
    for (std::size_t index = 0; index < count_ && !(all_valid && restarts); ++index) {
      const std::int64_t action = actions.items()[index];
      if (action < 0 || action > 1) refuse_action("actions[" + std::to_string(index) + "]", nb::int_(action));
      if (!restarts && all.environments()[index].episode().over()) refuse_step(index);
    }

    const ScopedFlag working(working_);
    const nb::gil_scoped_release unlocked;
    all.step(actions.items(), {observations.data(), scores.data(), courses.data()},
             {rewards.data(), terminated.data(), truncated.data()});
  }

  /// Puts the codes of the episodes that the last step ended into an array of objects.
  void take_replays(nb::handle replay_array) {
    const Array<PyObject*> replays(replay_array, count_);
    batch().for_each_replay([&](std::size_t index, const std::string& code) {
      nb::steal(std::exchange(replays.items()[index], nb::str(code.data(), code.size()).release().ptr()));
    });
  }

  void ask_expert(nb::handle action_array) {
    const Array<std::int64_t> actions(action_array, count_);
    learn::Batch& all = batch();
    const ScopedFlag working(working_);
    const nb::gil_scoped_release unlocked;
    all.ask_expert(actions.items());
  }

  nb::tuple pickled_arguments() {
    if (!batch_) return nb::make_tuple(options_.given(), count_, threads_, nb::none());
    nb::list episodes;
    for (const learn::Environment& environment : batch().environments()) episodes.append(save(environment));
    const nb::bytes generators(batch().generators().data(), batch().generators().size_bytes());
    return nb::make_tuple(options_.given(), count_, threads_, nb::make_tuple(episodes, generators));
  }

 private:
  static constexpr std::int64_t most_envs = 1 << 20;

  /// Sets a flag for as long as it lives.
  struct ScopedFlag {
    explicit ScopedFlag(bool& target) : flag(target) { flag = true; }
    ~ScopedFlag() { flag = false; }
    bool& flag;
  };

  void start(std::uint64_t entropy) {
    std::array<std::uint32_t, 3> seed{static_cast<std::uint32_t>(entropy),
                                      static_cast<std::uint32_t>(entropy >> 32), 0};
    for (learn::Generator& generator : batch_.emplace(options_.task(), count_, threads_).generators()) {
      generator = learn::Generator(seed);
      ++seed.back();
    }
  }

  [[noreturn]] static void refuse_step(std::size_t index) {
    raise_reset_needed(("episode " + std::to_string(index) +
                        " is over and autoreset is disabled: call reset(options={'reset_mask': ended}) first")
                           .c_str());
  }

  Options options_;
  std::size_t count_;
  int threads_;
  std::optional<learn::Batch> batch_;
  bool working_ = false;  ///< Whether a call has let go of the GIL. Read and written only with it.
};

void draw(std::span<const learn::Environment> environments, nb::handle picture) {
  static learn::EpisodeRenderer renderer;  // The GIL guards it.
  renderer.render(environments, Array<std::uint8_t>(picture, learn::EpisodeRenderer::bytes).items());
}

/// (low, high, shape, dtype), as `gymnasium.spaces.Box` takes them.
nb::tuple space(nb::tuple given) {
  const Options options(std::move(given));
  const std::string_view name = options.task().observation_type->name;
  const int depth = options.task().frame_stack;
  if (name == "lidar") return nb::make_tuple(0, 1, nb::make_tuple(learn::Lidar().size() * depth), "float32");
  if (name == "pixels")
    return nb::make_tuple(0, 255, nb::make_tuple(learn::pixels_side, learn::pixels_side, depth), "uint8");
  nb::list lows;
  nb::list highs;
  for (int frame = 0; frame < depth; ++frame) {
    for (const auto [low, high] : learn::feature_ranges) {
      lows.append(low);
      highs.append(high);
    }
  }
  return nb::make_tuple(lows, highs, nb::make_tuple(lows.size()), "float32");
}

}  // namespace

void define_environments(nb::module_& module) {
  const auto anything = nb::arg().none();
  const auto object = nb::arg();

  module.attr("PICTURE_SHAPE") =
      nb::make_tuple(learn::EpisodeRenderer::size.height, learn::EpisodeRenderer::size.width, 3);
  module.def("space", space);
  module.def("generator_seed", [](nb::handle seed) { return ResetSeed(seed).for_generator; });
  module.def("read_number", read_number, object, anything, object, object);

  nb::class_<SingleEnv>(module, "SingleEnv")
      .def(nb::init<nb::tuple, nb::handle>(), object, anything)
      .def("reset", &SingleEnv::reset, anything, object, object)
      .def("step", &SingleEnv::step, anything, object, object)
      .def("ask_expert", &SingleEnv::ask_expert)
      .def("draw", [](const SingleEnv& self, nb::handle picture) { draw({&self.environment(), 1}, picture); })
      .def("__copy__", [](const SingleEnv& self) { return self; })
      .def("__deepcopy__", [](const SingleEnv& self, nb::handle /*memo*/) { return self; })
      .def("__reduce__", [](const SingleEnv& self) {
        return nb::make_tuple(nb::type<SingleEnv>(), self.pickled_arguments());
      });

  nb::class_<BatchEnv>(module, "BatchEnv")
      .def(nb::init<nb::tuple, nb::handle, int, nb::handle>(), object, anything, object, anything)
      .def_prop_ro("course_names", &BatchEnv::course_names)
      .def("reset", &BatchEnv::reset, object, anything, object)
      .def("observe", &BatchEnv::observe)
      .def("step", &BatchEnv::step)
      .def("take_replays", &BatchEnv::take_replays)
      .def("ask_expert", &BatchEnv::ask_expert)
      .def("draw", [](BatchEnv& self, std::size_t index,
                      nb::handle picture) { draw(self.environment_at(index), picture); })
      .def("draw_flock",
           [](BatchEnv& self, nb::handle picture) { draw(self.batch().environments(), picture); })
      .def("__reduce__",
           [](BatchEnv& self) { return nb::make_tuple(nb::type<BatchEnv>(), self.pickled_arguments()); });
}

}  // namespace wingbeat::python
