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
  const std::string lines =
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
  if (day) return daily_sentence(model, run, *day);
  if (run.speed == replay::full_speed)
    return tr("I scored {score} in Wingbeat. Can you beat that?", {{"score", run.result.score}});
  return tr("I scored {score} in Wingbeat at {speed} speed. Can you beat that?",
            {{"score", run.result.score}, {"speed", percent(run.speed)}});
}

Share share_of(const Model& model, const replay::Run& run, bool by_sheet) {
  const std::string& page = model.host.share_url;
  if (run.course.made && run.flaps.empty()) {
    const std::string code = replay::encode_course(run.course);
    return {by_sheet, model.tr("Can you finish this Wingbeat course?"),
            page.empty() ? code : replay::link(page, code, "course"), run};
  }
  const std::string code = replay::encode(run);
  return {by_sheet, sentence_for(model, run), page.empty() ? code : replay::link(page, code), run};
}

/// The share sheet may have nothing to share to, and does not say what it did. So Copy stays within reach.
class Sharing : public Screen {
 public:
  Sharing(const Model& model, replay::Run run) : Screen(model), run_(std::move(run)) {}

  State state() const override { return State::menu; }

  void lay_out(ui::Layout& layout) override {
    ui::Panel panel = layout.panel();
    panel.menu_title(tr("Share"), back_button(*this));
    const std::string sentence = share_of(*this, run_, false).sentence;
    for (std::string_view lines = sentence; !lines.empty();)
      panel.head(from(Detail::low)).paragraph(std::string(take_until(lines, "\n")));
    panel.body().buttons({{tr("Copy"), Icon::copy, [this] { outbox.send(share_of(*this, run_, false)); }},
                          {tr("Share"), Icon::share, [this] { outbox.send(share_of(*this, run_, true)); }}});
    panel.body().buttons({{tr("Send a picture"), Icon::eye, [this] { send_picture(); }}});
    layout.show(panel);
  }

 private:
  void send_picture() {
    Share picture = share_of(*this, run_, true);
    picture.with_picture = true;
    outbox.send(std::move(picture));
  }

  replay::Run run_;
};

}  // namespace

void share(const Model& model, const replay::Run& run) {
  replay::Run named = run;
  named.course = model.my_courses.named(run.course);
  model.my_courses.record_sent(named);
  model.outbox.send(share_of(model, named, model.host.has_share_sheet));
  if (model.host.has_share_sheet) model.screens.push(std::make_unique<Sharing>(model, named));
}

}  // namespace wingbeat::game
