// The message that passes a run on, and the screen that lies behind the system's share sheet.
#include <string>
#include <utility>

#include "base/strings.hpp"
#include "game/screens/parts.hpp"
#include "game/screens/screens.hpp"
#include "replay/code.hpp"
#include "replay/course_code.hpp"
#include "sim/seeds.hpp"

namespace wingbeat::game {
namespace {

std::string daily_sentence(const Model& model, const replay::Run& run, int day) {
  const text::Language& tr = model.tr;
  std::string lines =
      "Wingbeat: " + tr("Daily course of {date}", {{"date", text::date_text(tr, day)}}) + "\n" +
      tr("{mode}, score {score}",
         {{"mode", text::mode_name(tr, run.course.mode)}, {"score", present::score_text(run)}});
  const int tries = model.profile.tries_for(run);
  if (tries == 0) return lines;
  return lines + "\n" +
         (tries == 1 ? tr("On the first try") : tr.plural("In {count} try", "In {count} tries", tries));
}

std::string sentence_for(const Model& model, const replay::Run& run) {
  const text::Language& tr = model.tr;
  const std::optional<int> day =
      run.course.made ? std::nullopt : sim::day_of_seed(run.course.seed, model.host.date.course_day());
  if (const auto& friends = model.series.round().flock().challenger();
      friends && friends->course == run.course) {
    return tr("You scored {theirs} in Wingbeat, and I scored {score}.",
              {{"theirs", present::score_text(*friends)}, {"score", present::score_text(run)}});
  }
  if (day) return daily_sentence(model, run, *day);
  if (run.speed == replay::full_speed)
    return tr("I scored {score} in Wingbeat. Can you beat that?", {{"score", run.result.score}});
  return tr("I scored {score} in Wingbeat at {speed} speed. Can you beat that?",
            {{"score", run.result.score}, {"speed", percent(run.speed)}});
}

std::string link_to(const Model& model, const std::string& code, std::string_view key) {
  return model.host.share_url.empty() ? code : replay::link(model.host.share_url, code, key);
}

/// The share sheet may have nothing to share to, and does not say what it did. So Copy stays within reach.
class Sharing : public Screen {
 public:
  Sharing(const Model& model, Share message) : Screen(model), message_(std::move(message)) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.menu_title(tr("Share"), back_button(*this));
    for (std::string_view lines = message_.sentence; !lines.empty();)
      panel.head(from(Detail::low)).paragraph(std::string(take_until(lines, "\n")));
    panel.body().buttons({{tr("Copy"), Icon::copy, [this] { send(false); }},
                          {tr("Share"), Icon::share, [this] { send(true); }}});
    panel.body().buttons({{tr("Send a picture"), Icon::eye, [this] { send(true, true); }}});
    layout.show(panel);
  }

 private:
  void send(bool by_sheet, bool with_picture = false) {
    message_.with_picture = with_picture;
    message_.by_sheet = by_sheet;
    outbox.send(message_);
  }

  Share message_;
};

void pass_on(const Model& model, std::string sentence, std::string link, replay::Run pictured) {
  const Share message{model.host.has_share_sheet, std::move(sentence), std::move(link), std::move(pictured)};
  model.outbox.send(message);
  if (message.by_sheet) model.screens.push(std::make_unique<Sharing>(model, message));
}

}  // namespace

void share(const Model& model, const replay::Run& run) {
  if (run.course.made && run.flaps.empty()) return share_courses(model, {&run.course, 1});
  replay::Run named = run;
  named.course = model.my_courses.named(run.course);
  model.my_courses.record_sent(named);
  pass_on(model, sentence_for(model, named), link_to(model, replay::encode(named), "replay"), named);
}

void share_courses(const Model& model, std::span<const sim::Course> courses) {
  constexpr std::ptrdiff_t most_named = 5;
  const text::Language& tr = model.tr;
  std::string codes;
  std::string names;
  for (int index = 0; const sim::Course& course : courses) {
    const sim::Course named = model.my_courses.named(course);
    model.my_courses.record_sent({.course = named});
    codes.append(index == 0 ? "" : "-").append(replay::encode_course(named));
    if (index < most_named) names.append(index == 0 ? "" : ", ").append(text::course_title(tr, named));
    ++index;
  }
  if (std::ssize(courses) > most_named)
    names.append(" +").append(std::to_string(std::ssize(courses) - most_named));
  pass_on(model,
          courses.size() == 1 ? tr("Can you finish this Wingbeat course?")
                              : tr("Can you finish these Wingbeat courses? {names}", {{"names", names}}),
          link_to(model, codes, "course"), {.course = courses.front()});
}

}  // namespace wingbeat::game
