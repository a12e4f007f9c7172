#pragma once

// The system's own headers for sockets. Only .cpp files include this, since those of Windows define many
// macros.
#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
// This needs those before it.
#include <iphlpapi.h>
#else
#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif
