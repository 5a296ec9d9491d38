import type { Runtime } from '../../src/cli/runtime.js';
import { FormRules } from '../../src/fill/form-rules.js';
import { promptFormOf } from '../../src/fill/model-prompt.js';
import { valueFrom } from '../../src/finetune/ask.js';
import type { Target } from '../../src/policy/action.js';
import { sameBounds } from '../../src/screen/bounds.js';
import type { Screen } from '../../src/screen/screen.js';

/**
 * The model's own value for each field of one form. The daemon would check it, put the rules' in its place, and never
 * ask for a password or a phone number. Here a field stays empty if the model gives no value.
 */
export function modelAlone({ filler, modelUse }: Runtime): (screen: Screen, target: Target) => Promise<string> {
  if (!modelUse) throw new Error('Set FILLIP_MODEL_URL and FILLIP_MODEL_NAME.');
  const answers = new Map<string, string>();
  return async (screen, target) => {
    const setting = filler.settingFor(screen, { wholePages: true });
    for (const form of setting.context.forms) {
      const field = form.fields.find(({ widget }) => sameBounds(widget.bounds, target.bounds));
      if (!field) continue;
      // A confirmation repeats its original, as it does for the other baselines.
      const { id } = field.confirms ?? field;
      const rules = new FormRules(form, setting);
      const prompt = promptFormOf(
        rules.decide().filter(decision => decision.field.id === id),
        rules,
      );
      const answer = answers.get(id) ?? (await valueFrom(modelUse, prompt, 0, 300_000)) ?? '';
      answers.set(id, answer);
      return answer;
    }
    return '';
  };
}
