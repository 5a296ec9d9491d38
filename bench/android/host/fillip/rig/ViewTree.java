package fillip.rig;

import static android.view.WindowManager.LayoutParams.FLAG_NOT_FOCUSABLE;

import android.graphics.Rect;
import android.os.Bundle;
import android.view.View;
import android.view.ViewGroup;
import android.view.accessibility.AccessibilityNodeInfo;
import android.widget.EditText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** The active window as the simulator's View, for the phone's own needs. Dumps do not come from here. */
final class ViewTree {
  /** The nodes of the latest reading, by key. */
  private static final Map<String, AccessibilityNodeInfo> nodes = new HashMap<>();

  static JSONObject read() throws JSONException {
    nodes.clear();
    View window = Windows.active();
    return window == null ? null : describe(Windows.nodeOf(window), false);
  }

  static boolean setText(String key, String text) {
    var arguments = new Bundle();
    arguments.putCharSequence(AccessibilityNodeInfo.ACTION_ARGUMENT_SET_TEXT_CHARSEQUENCE, text);
    return nodes.containsKey(key) && nodes.get(key).performAction(AccessibilityNodeInfo.ACTION_SET_TEXT, arguments);
  }

  /** The text fields of each window that can take keys, top first, with those that are scrolled out of sight. */
  static JSONArray readFields() throws JSONException {
    var windows = new JSONArray();
    for (View window : Windows.all()) {
      if (Windows.has(window, FLAG_NOT_FOCUSABLE)) continue;
      var fields = new JSONArray();
      collectFields(window, fields);
      windows.put(fields);
    }
    return windows;
  }

  /** Walks the views, which is far cheaper than their nodes. Compose has only nodes, so its whole tree is given. */
  private static void collectFields(View view, JSONArray fields) throws JSONException {
    if (view.getVisibility() != View.VISIBLE) return;
    if (view instanceof EditText || (view instanceof ViewGroup && view.getAccessibilityNodeProvider() != null))
      fields.put(describe(Windows.nodeOf(view), true));
    else if (view instanceof ViewGroup group)
      for (int index = 0; index < group.getChildCount(); index++) collectFields(group.getChildAt(index), fields);
  }

  private static JSONObject describe(AccessibilityNodeInfo node, boolean withUnseen) throws JSONException {
    String key = Long.toString(node.getSourceNodeId());
    nodes.put(key, node);
    var bounds = new Rect();
    node.getBoundsInScreen(bounds);
    var children = new JSONArray();
    for (int index = 0; index < node.getChildCount(); index++) {
      AccessibilityNodeInfo child = node.getChild(index);
      if (child != null && (withUnseen || child.isVisibleToUser())) children.put(describe(child, withUnseen));
    }
    // A null leaves its name out.
    return new JSONObject()
        .put("key", key)
        .put("className", Objects.toString(node.getClassName(), "android.view.View"))
        .put("bounds", new JSONArray(List.of(bounds.left, bounds.top, bounds.right, bounds.bottom)))
        .put("id", node.getViewIdResourceName())
        .put("text", node.isShowingHintText() ? null : Objects.toString(node.getText(), null))
        .put("hint", Objects.toString(node.getHintText(), null))
        .put("description", Objects.toString(node.getContentDescription(), null))
        .put("error", Objects.toString(node.getError(), null))
        .put("inputType", node.isEditable() ? node.getInputType() : null)
        .put("maxLength", node.getMaxTextLength() < 0 ? null : node.getMaxTextLength())
        .put("editable", node.isEditable())
        .put("password", node.isPassword())
        .put("focusable", node.isFocusable())
        .put("focused", node.isFocused())
        .put("disabled", !node.isEnabled())
        .put("clickable", node.isClickable())
        .put("longClickable", node.isLongClickable())
        .put("checkable", node.isCheckable())
        .put("checked", node.isChecked())
        .put("selected", node.isSelected())
        .put("scrollable", node.isScrollable())
        .put("children", children);
  }
}
