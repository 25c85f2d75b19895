import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listening, SMALL } from '../../../support/players';
import { newHome, openTerminal } from '../../../support/program';

const MANUAL = /# The host\n(ssh .*)\nbattleship (.*)\n\n.*\n(ssh .*)/.exec(readFileSync('docs/network.md', 'utf8'));

async function freePort() {
  const server = createServer();
  const { port } = await listening(server);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** The shared machine: OpenSSH's server, run for each connection to a port on loopback. Gives the client's options. */
async function startServer() {
  const { folder } = newHome();
  const [hostKey, userKey, settings] = ['host', 'user', 'settings'].map((name) => join(folder, name));
  for (const key of [hostKey, userKey]) execFileSync('ssh-keygen', ['-q', '-t', 'ed25519', '-N', '', '-f', key]);
  writeFileSync(settings, `HostKey ${hostKey}\nAuthorizedKeysFile ${userKey}.pub\nStrictModes no\nUsePAM yes\n`);
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    const sshd = spawn(process.env.SSHD_PROGRAM, ['-i', '-f', settings], { stdio: [socket, socket, 'ignore'] });
    sshd.on('exit', () => socket.destroy());
  });
  const { port } = await listening(server);
  const options = [
    'StrictHostKeyChecking=no',
    `UserKnownHostsFile=${folder}/known`,
    'BatchMode=yes',
    'IdentityAgent=none',
  ];
  return ['-v', '-F', 'none', '-p', `${port}`, '-i', userKey, ...options.flatMap((option) => ['-o', option])];
}

/** Runs a line of the manual, and waits until it forwards. */
function tunnel(options, line) {
  const ssh = spawn('ssh', [
    ...options,
    ...line.replace('you@shared.example', `${userInfo().username}@127.0.0.1`).split(' ').slice(1),
  ]);
  onTestFinished(() => ssh.kill());
  let said = '';
  return new Promise((resolve, reject) => {
    ssh.stderr.on('data', (text) => {
      said += text;
      if (/remote forward success|Local forwarding listening.*Entering interactive/s.test(said)) resolve();
    });
    ssh.on('exit', () => reject(new Error(said)));
  });
}

test.runIf(process.env.SSHD_PROGRAM)("the manual's route through SSH carries a duel", async () => {
  const [, toHost, hosting, fromGuest] = MANUAL;
  // All three machines are this one, so each needs a port of its own.
  const [hosts, shared, guests] = [await freePort(), await freePort(), await freePort()];
  const options = await startServer();
  await tunnel(options, toHost.replace('7420', shared).replace('7420', hosts));
  await tunnel(options, fromGuest.replace('7420', guests).replace('7420', shared));
  const words = [
    ...hosting.replace('7420', hosts).split(' '),
    ...SMALL,
    '--first',
    'me',
    '--my-layout',
    'B4-D4,A1-B1',
    '--plain',
  ];
  const host = await openTerminal(words, {}, /join \S+\s/);
  const [, invitation] = /join (\S+)/.exec(host.text);
  expect(invitation).toMatch(new RegExp(`@127.0.0.1:${hosts}$`));
  const guest = await openTerminal(
    ['join', invitation.replace(/\d+$/, guests), '--my-layout', 'A1-C1,A2-B2', '--plain'],
    {},
    'Rules:',
  );
  host.send('a1\r');
  await guest.until('Rival bombs A1: hit');
});
