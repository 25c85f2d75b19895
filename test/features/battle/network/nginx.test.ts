import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { range, sum } from '../../../../source/common/numbers';
import { dial } from '../../../../source/features/battle/network/transport/sockets';
import { hex } from '../../../support/duels';
import { forwarded, listening, player, SMALL, SMALL_CELLS, startRelay } from '../../../support/players';
import { newHome } from '../../../support/program';

/** The manual's own configuration. It listens on a socket file, since nginx cannot choose a free port. */
function configuration(folder, relays) {
  const [, manual] = /```nginx\n(.*?)```/s.exec(readFileSync('docs/network.md', 'utf8'));
  const ports = relays.map((relay) => relay.port);
  const site = manual
    .replace(/server [\d.]+:7420/g, () => `server 127.0.0.1:${ports.shift()}`)
    .replace('listen 80;', `listen unix:${folder}/socket;`);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`);
  return `daemon off; master_process off; pid ${folder}/pid; error_log ${folder}/log; events {} http { access_log off; ${temporary.join(' ')} ${site} }`;
}

async function startNginx(relays) {
  const { folder } = newHome();
  const path = join(folder, 'socket');
  writeFileSync(join(folder, 'nginx.conf'), configuration(folder, relays));
  const nginx = spawn(process.env.NGINX_PROGRAM, ['-c', join(folder, 'nginx.conf'), '-e', join(folder, 'log')], {
    stdio: 'inherit',
  });
  onTestFinished(() => nginx.kill('SIGKILL'));
  const isUp = () => {
    const socket = connect(path);
    return once(socket, 'connect').then(
      () => socket.destroy(),
      () => false,
    );
  };
  while (nginx.exitCode === null && !(await isUp()));
  const { port } = await listening(createServer((socket) => forwarded(socket, path)));
  return `ws://127.0.0.1:${port}`;
}

// `.ci/run` names the program in NGINX_PROGRAM.
describe.runIf(process.env.NGINX_PROGRAM)('behind nginx', () => {
  test('rooms are spread over two relays, and each guest finds its own', async () => {
    const relays = await Promise.all([startRelay(), startRelay()]);
    const url = await startNginx(relays);
    const rooms = range(30).map((number) => hex(String(number)).slice(32));
    const open = (at, room, role) => dial(at, room, role, async (socket) => socket);
    const wait = () => Promise.all(rooms.map((room) => open(url, room, 'host')));
    const found = async (at) =>
      (await Promise.all(rooms.map((room) => open(at, room, 'guest')))).filter((socket) => !socket.kind).length;
    await wait();
    expect(await found(url)).toBe(rooms.length);
    await wait();
    const counts = [await found(relays[0].url), await found(relays[1].url)];
    expect(sum(counts)).toBe(rooms.length);
    expect(Math.min(...counts)).toBeGreaterThan(0);
  });

  test('a duel outlives each relay in turn', async () => {
    const relays = await Promise.all([startRelay(), startRelay()]);
    const via = await startNginx(relays);
    const host = player(['host', ...SMALL, '--my-layout', 'B4-D4,A1-B1', '--first', 'me', '--via', via]);
    const guest = player(['join', await host.invitation(), '--my-layout', 'A1-C1,A2-B2'], { cells: SMALL_CELLS });
    const playTurn = (cell) => {
      host.type(cell);
      return host.until(new RegExp(`Rival bombs ${cell}`));
    };
    await playTurn(SMALL_CELLS[0]);
    for (const [index, relay] of relays.entries()) {
      relay.child.kill('SIGKILL');
      await relay.exited;
      // Restarted any sooner, it could take the guest while the host waits at the other until its next renewal.
      await playTurn(SMALL_CELLS[index + 1]);
      await startRelay(relay.port);
    }
    host.type(SMALL_CELLS.slice(3).join('\n'));
    expect((await guest.ended()).last).toBe('Your rival wins in 6 shots. Every answer is verified.');
  });
});

/** A port whose machine seems to have gone: its process is stopped and its queue is full, so no call gets any reply. */
async function silentPort() {
  const script =
    "require('net').createServer().listen({ host: '127.0.0.1', backlog: 1, port: 0 }, function () { console.log(this.address().port); process.kill(process.pid, 'SIGSTOP'); })";
  const child = spawn(process.execPath, ['-e', script]);
  onTestFinished(() => child.kill('SIGKILL'));
  const port = Number((await once(child.stdout, 'data'))[0]);
  // Linux queues one more than the backlog.
  for (const _ of range(2))
    await once(
      connect(port, '127.0.0.1').on('error', () => {}),
      'connect',
    );
  return { port };
}

test.runIf(process.env.NGINX_PROGRAM)('nginx takes the rooms of a silent relay to the other', async () => {
  const url = await startNginx([await silentPort(), await startRelay()]);
  const rooms = range(20).map((number) => hex(String(number)).slice(32));
  const outcomes = await Promise.all(rooms.map((room) => dial(url, room, 'host', async () => 'open')));
  expect(new Set(outcomes)).toEqual(new Set(['open']));
});
