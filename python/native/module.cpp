// wingbeat._native, which wingbeat/_native.pyi describes. This file has the part that deals with replays.
#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "courses.hpp"
#include "environments.hpp"
#include "learn/animation.hpp"
#include "learn/episode.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/journey.hpp"

namespace wingbeat::python {
namespace {

/// Runs `verify` without the GIL, and then refuses a run on a made course that fails its proof.
replay::Verdict verify_with_proof(auto verify) {
  const replay::Verdict verdict = [&] {
    const nb::gil_scoped_release unlocked;
    return verify();
  }();
  return verdict.has_run() && !passes_proof(verdict.run.course)
             ? replay::Verdict{replay::Fault::impossible_course}
             : verdict;
}

nb::dict verify(const nb::bytes& text) {
  const replay::Verdict reading = verify_with_proof(
      [view = std::string_view(text.c_str(), text.size())] { return replay::verify(view); });

  nb::dict verdict;
  if (reading.has_run()) {
    const replay::Run& run = reading.run;
    nb::list flaps;
    for (const std::int32_t tick : run.flaps) flaps.append(tick);
    verdict["mode"] = run.course.rules().name;
    verdict["seed"] = run.course.made ? nb::none() : nb::cast(run.course.seed);
    if (run.course.made) verdict["course"] = replay::encode_course(run.course);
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

/// The different runs in some texts, which must be valid, of one course and few enough for a flock.
std::vector<replay::Run> read_flock(const nb::list& texts) {
  std::vector<replay::Run> flock;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (texts[index].is_none()) continue;
    const auto fail = [&](std::string_view why) {
      throw nb::value_error((texts.size() > 1 ? "replays[" + std::to_string(index) + "]: " : std::string())
                                .append(why)
                                .c_str());
    };
    const auto text = nb::cast<nb::bytes>(texts[index]);
    const replay::SearchResult found = replay::find_replays({text.c_str(), text.size()});
    if (found.entries.empty()) fail(replay::describe(replay::Fault::no_code));
    for (const replay::FoundCode& entry : found.entries) {
      const auto [fault, run] = verify_with_proof([&] { return replay::verify(entry); });
      if (fault != replay::Fault::none) fail(replay::describe(fault));
      if (std::ranges::find(flock, run) != flock.end()) continue;
      if (!flock.empty() && run.course != flock.front().course)
        fail(
            "It was flown on another course than the first. A flock shares one, as `courses=[n]` gives; "
            "or render each run alone.");
      if (flock.size() > present::max_ghosts)
        fail("A flock holds at most " + std::to_string(present::max_ghosts + 1) + " runs.");
      flock.push_back(run);
    }
  }
  if (flock.empty()) throw nb::value_error("there is no replay to render");
  return flock;
}

nb::tuple codes_of(std::span<const sim::Course> courses) {
  nb::list codes;
  for (const sim::Course& course : courses) codes.append(replay::encode_course(course));
  return nb::tuple(codes);
}

void define(nb::module_& module) {
  // Daemon threads and notebooks often still hold an environment when the interpreter exits.
  nb::set_leak_warnings(false);
  module.attr("__version__") = WINGBEAT_VERSION;
  module.attr("TICKS_PER_SECOND") = sim::ticks_per_second;
  module.attr("MAX_FRAME_SKIP") = learn::max_frame_skip;
  module.attr("JOURNEY") = codes_of(sim::journey());
  module.attr("WILD_SKIES") = codes_of(sim::wild_skies());
  module.def("prove", prove);
  module.def("verify", verify);
  define_environments(module);

  using learn::Animation;
  nb::class_<Animation>(module, "Animation")
      .def("__init__",
           [](Animation* self, const nb::list& texts) { new (self) Animation(read_flock(texts)); })
      .def_prop_ro(
          "size",
          [](const Animation&) { return nb::make_tuple(Animation::size.width, Animation::size.height); })
      .def_prop_ro("frame_count", &Animation::frame_count)
      .def("centiseconds", &Animation::centiseconds)
      .def("next", [](Animation& self) {
        const auto [colours, indices] = self.next();
        return nb::make_tuple(nb::bytes(colours.data(), std::span(colours).size_bytes()),
                              nb::bytes(indices.data(), indices.size()));
      });
}

}  // namespace

}  // namespace wingbeat::python

NB_MODULE(_native, module) { wingbeat::python::define(module); }
