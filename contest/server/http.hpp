#pragma once

#include <atomic>
#include <thread>

#include "contest/server/listener.hpp"
#include "contest/server/routes.hpp"

struct MHD_Daemon;

namespace wingbeat::contest {

/// Serves the routes with libmicrohttpd for as long as it lives. One thread watches all connections, so an
/// idle or slow one costs only its memory.
class HttpServer {
 public:
  HttpServer(Listener& listener, Routes& routes);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

 private:
  Routes* routes_;
  MHD_Daemon* daemon_;
  std::atomic<bool> is_stopping_ = false;
  std::thread acceptor_;
};

}  // namespace wingbeat::contest
