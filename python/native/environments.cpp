#include "environments.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <utility>
#include <vector>

#include <nanobind/stl/string.h>

#include "courses.hpp"
#include "learn/batch.hpp"
#include "learn/episode_renderer.hpp"
#include "options.hpp"
#include "replay/code.hpp"

namespace wingbeat::python {
namespace {

learn::Generator seeded_generator(nb::object seed) {
  std::vector<std::uint32_t> words;
  for (const nb::int_ word_bits(32); nb::bool_(seed); seed = seed >> word_bits)
    words.push_back(static_cast<std::uint32_t>(PyLong_AsUnsignedLongMask(seed.ptr())));
  return learn::Generator(words);
}

/// Replaces an item of a NumPy array of objects.
void put(PyObject*& item, nb::object value) { nb::steal(std::exchange(item, value.release().ptr())); }

/// The memory of `_vector.State`.
class State {
 public:
  State(nb::handle arrays, std::size_t count, const learn::Task& task)
      : observations_(arrays[0], count * task.observation_bytes()),
        scores_(arrays[1], count),
        finished_(arrays[2], count),
        seeds_(arrays[3], count) {}

  learn::StateArrays arrays() const {
    return {observations_.data(), scores_.data(), finished_.data(), seeds_.data()};
  }

 private:
  Array<std::byte> observations_;
  Array<std::int64_t> scores_;
  Array<bool> finished_;
  Array<sim::Seed> seeds_;
};

/// The native half of every form of Wingbeat-v0. A single environment is a batch of one, and only takes its
/// resets and steps by a shorter way, without arrays.
class Envs {
 public:
  Envs(nb::tuple options, nb::handle count, nb::handle threads, nb::handle saved)
      : count_(read_number("num_envs", count, 1, most_envs)),
        threads_(static_cast<int>(read_number("threads", threads, 1, most_threads))) {
    auto read = std::make_shared<Options>(std::move(options));
    options_ = read;
    if (!saved.is_none()) restore(*read, saved);
  }

  /// (low, high, shape, dtype) of one environment's observations, as `gymnasium.spaces.Box` takes them.
  nb::tuple space() const {
    const learn::ObservationType& type = *options_->task.observation_type;
    const int depth = options_->task.frame_stack;
    if (type.name == "pixels")
      return nb::make_tuple(0, 255, nb::make_tuple(learn::pixels_side, learn::pixels_side, depth), "uint8");
    const std::size_t size = type.bytes / sizeof(float);
    nb::list lows;
    nb::list highs;
    for (std::size_t index = 0; index < size * depth; ++index) {
      const auto [low, high] =
          type.name == "lidar" ? learn::Range{0, 1} : learn::feature_ranges[index % size];
      lows.append(low);
      highs.append(high);
    }
    return nb::make_tuple(lows, highs, nb::make_tuple(lows.size()), "float32");
  }

  /// Episodes that have begun keep their courses.
  void set_courses(nb::handle courses) {
    auto next = std::make_shared<Options>(
        nb::cast<nb::tuple>(options_->given.attr("_replace")(nb::arg("courses") = courses)));
    next->names.has_codes = next->names.has_codes || options_->names.has_codes;
    if (batch_) {
      for (const learn::Environment& each : batch().environments()) next->names.add(each.episode().course());
    }
    options_ = std::move(next);
  }

  nb::tuple reset_one(nb::handle seed, std::uint64_t bits, nb::handle observation) {
    const sim::Course course = pick_course(seed.is_none() ? std::nullopt : ResetSeed(seed).course, bits);
    if (!batch_) start(0);
    batch().environments().front().restart(course);
    return nb::make_tuple(observation, observe_one(observation));
  }

  nb::tuple step_one(nb::handle action, nb::handle observation) {
    const bool flap = read_action(action);
    learn::Environment& environment = batch().environments().front();
    if (environment.episode().over()) raise_reset_needed("call reset() first: the episode is over");
    const learn::Outcome outcome = environment.step(flap);
    const nb::dict info = observe_one(observation);
    if (outcome.ends()) info["replay"] = replay::encode(environment.episode().run());
    return nb::make_tuple(observation, outcome.reward, outcome.terminated, outcome.truncated, info);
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
      all.environments()[index].restart(pick_course(seed ? seed->course : std::nullopt, generator.next()));
    }
  }

  /// Starts each environment on the course at its own place in the set.
  void reset_in_order() {
    if (!batch_) start(0);
    for (std::int64_t place = 0; learn::Environment & environment : batch().environments())
      environment.restart(options_->courses.at(place++));
  }

  void observe(nb::handle chosen, nb::handle state) {
    batch().observe(Array<const bool>(chosen, count_).items(), State(state, count_, options_->task).arrays());
  }

  /// An episode that is over starts again if `restarts`, and otherwise stays as it is.
  void step(nb::handle action_array, bool restarts, nb::handle state_arrays, nb::handle reward_array,
            nb::handle terminated_array, nb::handle truncated_array) {
    const Array<const std::int64_t> actions(action_array, count_);
    const State state(state_arrays, count_, options_->task);
    const Array<double> rewards(reward_array, count_);
    const Array<bool> terminated(terminated_array, count_);
    const Array<bool> truncated(truncated_array, count_);

    learn::Batch& all = batch();
    for (std::size_t index = 0; index < count_; ++index) {
      const std::int64_t action = actions.items()[index];
      if (action < 0 || action > 1) refuse_action("actions[" + std::to_string(index) + "]", nb::int_(action));
    }

    const ScopedFlag working(working_);
    const nb::gil_scoped_release unlocked;
    all.step(actions.items(), restarts ? &options_->courses : nullptr, state.arrays(),
             {rewards.data(), terminated.data(), truncated.data()});
  }

  void refuse_if_any_is_over() {
    for (std::size_t index = 0; index < count_; ++index) {
      if (!batch().environments()[index].episode().over()) continue;
      raise_reset_needed(
          ("episode " + std::to_string(index) +
           " is over and autoreset is disabled: call reset(options={'reset_mask': ended}) first")
              .c_str());
    }
  }

  bool has_codes() const { return options_->names.has_codes; }

  void name_courses(nb::handle name_array) {
    const Array<PyObject*> names(name_array, count_);
    for (std::size_t index = 0; const learn::Environment& environment : batch().environments())
      put(names.items()[index++], options_->names.of(environment.episode().course()));
  }

  /// Puts the codes of the episodes that the last step ended into an array of objects.
  void take_replays(nb::handle replay_array) {
    const Array<PyObject*> replays(replay_array, count_);
    batch().for_each_replay([&](std::size_t index, const std::string& code) {
      put(replays.items()[index], nb::str(code.data(), code.size()));
    });
  }

  void ask_expert(nb::handle action_array) {
    const Array<std::int64_t> actions(action_array, count_);
    learn::Batch& all = batch();
    const ScopedFlag working(working_);
    const nb::gil_scoped_release unlocked;
    all.ask_expert(actions.items());
  }

  /// Draws the oldest of `count` episodes from `first`, and the others on its course as its flock.
  void draw(std::size_t first, std::size_t count, nb::handle picture) {
    static learn::EpisodeRenderer renderer;  // The GIL guards it.
    if (count == 0 || first >= count_ || count > count_ - first)
      throw nb::index_error("there is no such environment");
    renderer.render(batch().environments().subspan(first, count),
                    Array<std::uint8_t>(picture, learn::EpisodeRenderer::bytes).items());
  }

  Envs copy() {
    refuse_if_working();
    return *this;
  }

  /// An episode is saved as its course and its actions.
  nb::tuple pickled_arguments() {
    if (!batch_) return nb::make_tuple(options_->given, count_, threads_, nb::none());
    nb::list episodes;
    for (const learn::Environment& environment : batch().environments()) {
      const learn::Episode& episode = environment.episode();
      std::vector<std::uint8_t> actions(episode.steps());
      for (std::int32_t step = 0; step < episode.steps(); ++step)
        actions[step] = episode.flapped(step) ? 1 : 0;
      episodes.append(
          nb::make_tuple(options_->names.of(episode.course()), nb::bytes(actions.data(), actions.size())));
    }
    const nb::bytes generators(batch().generators().data(), batch().generators().size_bytes());
    return nb::make_tuple(options_->given, count_, threads_,
                          nb::make_tuple(episodes, generators, has_codes()));
  }

 private:
  static constexpr std::int64_t most_envs = 1 << 20;
  static constexpr int most_threads = 1024;

  /// Sets a flag for as long as it lives.
  struct ScopedFlag {
    explicit ScopedFlag(bool& target) : flag(target) { flag = true; }
    ~ScopedFlag() { flag = false; }
    bool& flag;
  };

  void refuse_if_working() const {
    if (working_) throw std::runtime_error("another thread is stepping this vector environment");
  }

  learn::Batch& batch() {
    refuse_if_working();
    if (!batch_) raise_reset_needed("call reset() first: there is no episode yet");
    return *batch_;
  }

  void start(std::uint64_t entropy) {
    std::array<std::uint32_t, 3> seed{static_cast<std::uint32_t>(entropy),
                                      static_cast<std::uint32_t>(entropy >> 32), 0};
    for (learn::Generator& generator :
         batch_.emplace(options_->task, options_->courses.at(0), count_, threads_).generators()) {
      generator = learn::Generator(seed);
      ++seed.back();
    }
  }

  void restore(Options& options, nb::handle saved) {
    start(0);
    std::ranges::copy(Array<const learn::Generator>(saved[1], count_).items(), batch().generators().begin());
    options.names.has_codes = nb::cast<bool>(saved[2]);
    for (std::size_t index = 0; learn::Environment & environment : batch().environments()) {
      const nb::object episode = saved[0][index++];
      environment.restart(read_course("the pickled course", options.mode, episode[0]));
      options.names.add(environment.episode().course());
      const auto actions = nb::cast<nb::bytes>(episode[1]);
      for (const char action : std::span(actions.c_str(), actions.size())) {
        if (environment.episode().over())
          throw nb::value_error("the pickled episode is damaged: it goes on after its end");
        environment.step(action != 0);
      }
    }
  }

  /// The course of a reset, from its seed if it has one that fits, and otherwise from 64 random bits.
  sim::Course pick_course(std::optional<sim::Seed> seed, std::uint64_t bits) const {
    return seed ? options_->courses.choose(*seed) : options_->courses.draw(bits);
  }

  /// Returns the info.
  nb::dict observe_one(nb::handle observation) {
    static const nb::handle score = PyUnicode_InternFromString("score");
    static const nb::handle finished = PyUnicode_InternFromString("finished");
    static const nb::handle course = PyUnicode_InternFromString("course");
    const learn::Environment& environment = batch().environments().front();
    environment.observe(Array<std::byte>(observation, options_->task.observation_bytes()).data());
    nb::dict info;
    info[score] = environment.episode().world().score;
    info[finished] = environment.episode().world().finished;
    info[course] = options_->names.of(environment.episode().course());
    return info;
  }

  std::shared_ptr<const Options> options_;  ///< Copies share it, as a set of courses may be large.
  std::size_t count_;
  int threads_;
  std::optional<learn::Batch> batch_;  ///< Empty until the first reset.
  bool working_ = false;  ///< Whether a call has let go of the GIL. Read and written only with it.
};

}  // namespace

void define_environments(nb::module_& module) {
  const auto anything = nb::arg().none();
  const auto object = nb::arg();

  module.attr("PICTURE_SHAPE") =
      nb::make_tuple(learn::EpisodeRenderer::size.height, learn::EpisodeRenderer::size.width, 3);
  module.def("generator_seed", [](nb::handle seed) { return ResetSeed(seed).for_generator; });

  nb::class_<Envs>(module, "Envs")
      .def(nb::init<nb::tuple, nb::handle, nb::handle, nb::handle>(), object, anything, anything, anything)
      .def("space", &Envs::space)
      .def("set_courses", &Envs::set_courses, anything)
      .def("reset_one", &Envs::reset_one, anything, object, object)
      .def("step_one", &Envs::step_one, anything, object)
      .def("reset", &Envs::reset, object, anything, object)
      .def("reset_in_order", &Envs::reset_in_order)
      .def("observe", &Envs::observe)
      .def("step", &Envs::step)
      .def("refuse_if_any_is_over", &Envs::refuse_if_any_is_over)
      .def("has_codes", &Envs::has_codes)
      .def("name_courses", &Envs::name_courses)
      .def("take_replays", &Envs::take_replays)
      .def("ask_expert", &Envs::ask_expert)
      .def("draw", &Envs::draw)
      .def("__copy__", &Envs::copy)
      .def("__deepcopy__", [](Envs& self, nb::handle /*memo*/) { return self.copy(); })
      .def("__reduce__",
           [](Envs& self) { return nb::make_tuple(nb::type<Envs>(), self.pickled_arguments()); });
}

}  // namespace wingbeat::python
