import { expect, it } from 'vitest';
import { openApk } from '../../bench/android/apk.js';
import { WarmHome } from '../../bench/android/app-home.js';
import { leavesEmpty } from '../../bench/android/forms/probe.js';
import { followAfresh, viewsOn } from '../../bench/android/forms/route.js';
import { tryForm } from '../../bench/android/forms/trial.js';
import { RigPhone } from '../../bench/android/rig-phone.js';
import { contenders } from '../../bench/web/contenders.js';
import { describeWithRig } from './support.js';

describeWithRig('the benchmark, in one JVM', () => {
  it('tells a crash from a pass, and gives each visit a fresh app', { timeout: 400_000 }, async () => {
    const home = new WarmHome(await openApk('test-app'));
    const phone = new RigPhone(home);
    const voucher = { name: 'VoucherActivity', route: ['voucher Redeem a voucher'], answers: [] };
    const [hello] = contenders;
    try {
      const crashed = await tryForm(home, voucher, hello);
      expect([crashed?.passedAt, crashed?.journal.join()]).toEqual([null, expect.stringContaining('NumberFormat')]);
      expect((await tryForm(home, voucher, { ...hello, valueFor: () => '42' }))?.passedAt).toBe(1);

      await followAfresh(phone, []);
      expect((await viewsOn(phone)).map(({ text }) => text)).toContain('Visits: 1, members: 0');
      expect(await leavesEmpty(phone, voucher, 'the Back key')).toBe(true);
    } finally {
      await phone.app.uninstall();
      await home.close();
    }
  });
});
