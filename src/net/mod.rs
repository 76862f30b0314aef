//! Sockets on threads, and discovery on the LAN. Speaks through bounded channels.
