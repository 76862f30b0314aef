//! Every connection with a classic peer, and every read and write, as lines for a student to read.

use std::fmt;

use crate::Millis;
use crate::net::Order;
use crate::protocol::{Conn, Traffic};
use crate::text::tr;

/// How many of the latest lines are kept for the window.
pub const TRACE_KEPT: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TraceLine {
    /// In the time of the match.
    pub at: Millis,
    pub conn: Conn,
    pub step: TraceStep,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TraceStep {
    Opened,
    /// A dial failed. Those that fail after it get no line, until one gets through.
    Unreachable,
    Read(Vec<u8>),
    Wrote(Vec<u8>),
    ClosedByPeer,
    ClosedHere,
}

/// Turns a transport's orders and traffic into lines of the trace.
#[derive(Default)]
pub struct Tracer {
    /// The connections that neither side has closed yet.
    open: Vec<Conn>,
    /// Whether a failed dial has had its line, and none has got through since.
    is_unreachable: bool,
}

impl Tracer {
    pub fn traffic(&mut self, traffic: &Traffic, at: Millis) -> Option<TraceLine> {
        let (conn, step) = match *traffic {
            Traffic::Opened(conn) => {
                self.open.push(conn);
                if conn.is_dialled() {
                    self.is_unreachable = false;
                }
                (conn, TraceStep::Opened)
            }
            Traffic::Failed(conn, _) if !self.is_unreachable => {
                self.is_unreachable = true;
                (conn, TraceStep::Unreachable)
            }
            Traffic::Received(conn, ref bytes) => (conn, TraceStep::Read(bytes.clone())),
            Traffic::Closed(conn) => (self.close(conn)?, TraceStep::ClosedByPeer),
            _ => return None,
        };
        Some(TraceLine { at, conn, step })
    }

    pub fn order(&mut self, order: &Order, at: Millis) -> Option<TraceLine> {
        let (conn, step) = match *order {
            Order::Send(conn, ref bytes) => (conn, TraceStep::Wrote(bytes.clone())),
            Order::Close(conn) => (self.close(conn)?, TraceStep::ClosedHere),
            Order::Dial(_) | Order::SlowDownCaller(_) | Order::Seat(_) | Order::WaitForHost => return None,
        };
        Some(TraceLine { at, conn, step })
    }

    /// A line for each connection that was still open.
    pub fn hang_up(&mut self, at: Millis) -> impl Iterator<Item = TraceLine> {
        self.open.drain(..).map(move |conn| TraceLine { at, conn, step: TraceStep::ClosedHere })
    }

    /// Forgets `conn`, and gives it back if it was open.
    fn close(&mut self, conn: Conn) -> Option<Conn> {
        self.open.iter().position(|&open| open == conn).map(|index| self.open.remove(index))
    }
}

impl fmt::Display for TraceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let conn = match self.conn {
            // Dials are numbered from 0 and accepted connections from 1. Both are shown from 1.
            Conn::Dialled(number) => tr!("trace-dialled", number = number + 1),
            Conn::Accepted(number) => tr!("trace-accepted", number = number),
        };
        let step = match &self.step {
            TraceStep::Opened => tr!("trace-opened"),
            TraceStep::Unreachable => tr!("trace-unreachable"),
            TraceStep::Read(bytes) => format!("<- {}", bytes.escape_ascii()),
            TraceStep::Wrote(bytes) => format!("-> {}", bytes.escape_ascii()),
            TraceStep::ClosedByPeer => tr!("trace-closed-by-peer"),
            TraceStep::ClosedHere => tr!("trace-closed-here"),
        };
        write!(f, "{:4}.{:03}  {conn:12}  {step}", self.at / 1000, self.at % 1000)
    }
}
