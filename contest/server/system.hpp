#pragma once

#include <filesystem>
#include <memory>
#include <string>

// What differs between systems, but for sockets. system_posix.cpp and system_windows.cpp each define all of
// it.
namespace wingbeat::contest {

/// On Windows, a path would take plain text for another encoding.
inline std::filesystem::path utf8_path(const std::string& text) {
  return std::u8string(text.begin(), text.end());
}

/// Makes the terminal take UTF-8, and output pass unchanged.
void prepare_output();
/// Shows why a start by double click failed, where its terminal would vanish too soon.
void show_failure(const std::string& message);

/// From here on, Ctrl+C, a polite kill and the closing of the terminal call `handler`.
void catch_stop_signals(void (*handler)(int));
/// Takes as many open files as the system grants, and returns how many connections that allows.
unsigned claim_connections();

/// The folder in which the game keeps its save. It may not exist yet.
std::filesystem::path data_folder();
/// Takes away the rights of all other users, where the file system has such rights.
void make_private(const std::filesystem::path& path);
/// Makes an empty file that no other user can open, unless the name is taken.
void create_private(const std::filesystem::path& file);
/// Locks a file for as long as the result and the process live. Null if another process has locked it.
std::shared_ptr<void> try_lock(const std::filesystem::path& file);

/// Opens a link in the user's browser, and shows it to no other user. `folder` must be private.
/// False if there is no program that opens links.
bool open_in_browser(const std::string& link, const std::filesystem::path& folder);
/// Whether this is Linux within Windows, whose addresses no other device can reach.
bool is_under_wsl();

}  // namespace wingbeat::contest
