#pragma once

#include <cstdint>
#include <string>

#include "game/model.hpp"
#include "present/frame.hpp"
#include "ui/layout.hpp"

namespace wingbeat::game {

/// The element's `state`, less those that only a browser has.
enum class State : std::uint8_t { intro, ready, playing, paused, over, menu, watching };

/// One screen: its own state, its widgets and what they do. It reaches the game through its `Model`. The
/// defaults suit a screen that lies over the player's round.
class Screen : protected Model {
 public:
  explicit Screen(const Model& model) : Model(model) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  virtual State state() const = 0;
  /// Lists the widgets. It changes nothing, and is not const only because its buttons' actions may.
  virtual void lay_out(ui::Layout& layout) = 0;
  /// What a screen reader says when the screen comes up. By default, its main words.
  virtual std::string summary();

  // What a key or the host can ask for anywhere. All else is a control's own action.
  /// By default, a flap presses the main button of a screen that is no menu. Players count from 0.
  virtual void flap(int player);
  virtual void pause();
  virtual void resume() {}
  virtual void restart();

  /// Takes a press that used no control and did not move the focus. False for an Esc that has no job here.
  virtual bool press(const ui::Press& press);
  /// Whether a key goes to `press` though it would otherwise move the focus or use the focused control.
  virtual bool wants_key(ui::Key key) const;

  /// Whether a mouse or finger that hits no control goes to `touch`. Only such a screen gets the wheel, undo,
  /// redo and the repeats of a held key.
  virtual bool takes_drags() const { return false; }
  virtual void touch(const ui::Touch& /*touch*/) {}
  /// Whether a drag is under way. Further fingers then press nothing.
  virtual bool dragging() const { return false; }
  virtual void wheel(const ui::Wheel& /*wheel*/) {}

  /// Reacts to the passing of time, or to a change in the model.
  virtual void update() {}
  /// Runs one tick of the round on show.
  virtual void tick() { series.step(); }
  /// How fast ticks come, in percent of full speed. At 0 the round stands still.
  virtual int speed_percent() const { return series.round().in_flight() ? 0 : replay::full_speed; }
  /// Whether time alone changes the picture.
  virtual bool animating() const { return speed_percent() > 0; }

  /// The round on show.
  virtual const present::Round& round() const { return series.round(); }
  /// The course that this screen edits, as it was last saved. Null for any screen but the editor.
  virtual const sim::Course* edited_course() const { return nullptr; }
  /// Adds what is the screen's own to a frame of its round.
  virtual void decorate_frame(present::Frame& /*frame*/) const {}

  // `Game` keeps these up to date.
  ui::Layout laid_out;
  ui::ControlId focused = 0;
  int page = 0;
  ui::Microseconds age = 0;  ///< How long the screen has been on top.

 protected:
  /// For `std::make_unique`, which cannot see the protected base.
  const Model& model() const { return *this; }
  /// False if there is no main button.
  bool press_main_button() const;
};

}  // namespace wingbeat::game
