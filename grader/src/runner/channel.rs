//! A process that is sent messages on its standard input, and answers on its standard output.

use super::system::{self, Confinement, Limits, Process, ProcessRole};
use anyhow::{Context, Result};
use hanoi_engine::wire::{self, Wire};
use std::io::{BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// With fewer, the two threads would wake each other for every small answer.
const MOST_UNREAD: usize = 32;

pub struct Channel {
    pub process: Process,
    messages: Receiver<Unread>,
}

pub enum Received<T> {
    Message(T),
    /// The pipe has closed, or has carried something else.
    Closed,
    NothingYet,
}

/// A message's bytes.
struct Unread(Vec<u8>);

impl Wire for Unread {
    fn put(&self, out: &mut Vec<u8>) {
        out.extend(&self.0);
    }
    fn take(bytes: &mut &[u8]) -> Option<Unread> {
        Some(Unread(std::mem::take(bytes).to_vec()))
    }
}

impl Channel {
    pub fn start(
        mut command: Command,
        role: ProcessRole,
        limits: Limits,
        confinement: &Confinement,
    ) -> Result<Channel> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        command.stderr(Stdio::null());
        let mut process = system::spawn(command, role, limits, confinement)?;
        let mut pipe = BufReader::new(process.stdout.take().context("it has no pipe")?);
        let (sender, messages) = mpsc::sync_channel(MOST_UNREAD);
        thread::Builder::new().spawn(move || {
            while wire::receive(&mut pipe).is_some_and(|message| sender.send(message).is_ok()) {}
        })?;
        Ok(Channel { process, messages })
    }

    /// If the process has died, the wait for its answer finds that out.
    pub fn send<T: Wire>(&mut self, messages: &[T]) {
        let mut bytes = Vec::new();
        for message in messages {
            let _ = wire::send(&mut bytes, message);
        }
        if let Some(pipe) = &mut self.process.stdin {
            let _ = pipe.write_all(&bytes);
        }
    }

    pub fn receive<T: Wire>(&self, patience: Duration) -> Received<T> {
        match self.messages.recv_timeout(patience) {
            Ok(Unread(bytes)) => {
                T::take(&mut &bytes[..]).map_or(Received::Closed, Received::Message)
            }
            Err(RecvTimeoutError::Disconnected) => Received::Closed,
            Err(RecvTimeoutError::Timeout) => Received::NothingYet,
        }
    }
}
