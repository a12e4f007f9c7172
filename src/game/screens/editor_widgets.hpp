#pragma once

#include <cstdint>

#include "editor/cursor.hpp"
#include "editor/live_proof.hpp"
#include "game/session.hpp"
#include "ui/layout.hpp"

namespace wingbeat::game {

/// The subjects of `Action::edit` in the editor.
enum class Tool : std::uint8_t { layout, swing, dragonfly, remove, place, undo, redo, fix, pick };

constexpr ui::Command use(Tool tool) { return {ui::Action::edit, static_cast<int>(tool)}; }

/// Adds the editor's tray, its bar, the verdict and a `hint`, which may be empty. Returns the strip's place.
Rect lay_out_editor(ui::Layout& layout, const text::Texts& texts, const editor::Draft& draft,
                    const editor::LiveProof& proof, const Rect& in_view, const std::string& hint);
/// What to do next, on the device last used.
std::string editor_hint(const Session& session, const editor::Cursor& cursor);
/// What a screen reader says for the cursor's place.
std::string describe(const editor::Cursor& cursor, const editor::Draft& draft, const text::Texts& texts);

}  // namespace wingbeat::game
