// Screens as Rico saves them.
const superclasses = {
  EditText: ['android.widget.EditText', 'android.widget.TextView'],
  Spinner: ['android.widget.Spinner', 'android.widget.AdapterView'],
  RecyclerView: ['android.support.v7.widget.RecyclerView', 'android.view.ViewGroup'],
  TextView: ['android.widget.TextView'],
  WebView: ['android.webkit.WebView'],
  Layout: ['android.view.ViewGroup'],
};

export function view(base, [left, top, right, bottom], { id = '', hint = '', ...rest } = {}, children = []) {
  return {
    class: `com.example.Own${base.length}`,
    ancestors: [...superclasses[base], 'android.view.View', 'java.lang.Object'],
    bounds: [left, top, right, bottom],
    'visible-to-user': true,
    'content-desc': [null],
    focusable: base === 'EditText',
    ...(id && { 'resource-id': `com.example:id/${id}` }),
    ...(hint && { 'text-hint': hint }),
    ...rest,
    children,
  };
}

export const row = at => [0, 400 + at * 200, 1440, 580 + at * 200];
export const field = (at, hint, text, more = {}) => view('EditText', row(at), { hint, text, ...more });
export const caption = (bounds, text) => view('TextView', bounds, { text });

export function rico(app, ...children) {
  const root = view('Layout', [0, 0, 1440, 2560], {}, [...children, null]);
  return JSON.stringify({ activity_name: `com.${app}/com.${app}.MainActivity`, activity: { root } });
}
