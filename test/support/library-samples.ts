export const event = (action, attributes = {}) => ({ package: 'com.example.tasks', action, ...attributes });

/** One test in each format: add a task, see it, hold it, delete it, and see that it is gone. */
export const samples = {
  'own.yaml': `version: 1
name: Remove a task
app: com.example.tasks
variables: { title: { fresh: 'Milk ###' } }
steps:
  - launch: { clear: true }
  - tap: { description: New task }
  - type: { id: title, value: '\${title}' }
  - press: enter
  - present: '\${title}'
  - long-tap: '\${title}'
  - tap: Delete
  - absent: '\${title}'
`,
  'flow.yaml': `appId: com.example.tasks
name: Remove a task
---
- launchApp
- tapOn: New task
- tapOn:
    id: com.example.tasks:id/title
- inputText: Buy milk
- pressKey: Enter
- assertVisible: '.*Buy milk'
- longPressOn: Buy milk
- runFlow:
    commands:
      - tapOn: Delete
- assertNotVisible: Buy milk
`,
  'a21.json': JSON.stringify(
    [
      event(['click'], { 'content-desc': 'New task' }),
      event(['send_keys_and_enter', 'Buy milk'], { 'resource-id': 'com.example.tasks:id/title' }),
      event(['wait_until_element_presence', 10, 'xpath', '//android.widget.TextView[@text="Buy milk"]']),
      event(['long_press'], { text: 'Buy milk' }),
      event(['click'], { text: 'Delete' }),
      event(['wait_until_text_invisible', 10, 'text', 'Buy milk']),
    ],
    null,
    2,
  ),
  'tasks.py': `import time
from appium import webdriver
TITLE = "Buy milk"  # it's a title

class Tasks(unittest.TestCase):
    def setUp(self):
        self.driver = webdriver.Remote(URL, {"appPackage": "com.example.tasks"})
        self.wait = WebDriverWait(self.driver, 10)

    def add(self, title):
        self.driver.find_element(by=AppiumBy.ACCESSIBILITY_ID, value="New task").click()
        field = self.wait.until(
            EC.presence_of_element_located((AppiumBy.ID, "com.example.tasks:id/title"))
        )
        field.click()
        field.clear()
        field.send_keys(title)
        self.driver.press_keycode(66)

    def test_remove_a_task(self):
        """Adds one; then removes it."""
        self.add(TITLE)
        time.sleep(1)
        row = self.driver.find_element_by_xpath('//*[@text="Buy milk"]')
        self.assertTrue(row.is_displayed())
        TouchAction(self.driver).long_press(row).perform()
        self.driver.find_element("-android uiautomator", 'new UiSelector().text("Delete")').click()
        assert not self.driver.find_elements(AppiumBy.XPATH, "//*[@text='Buy milk']")
`,
  'Tasks.java': `package example;
public class Tasks {
  private final By row = By.xpath("//*[@text='Buy milk']");
  @Before public void setUp() throws Exception {
    options.setAppPackage("com.example.tasks");
    driver = new AndroidDriver(new URL("http://127.0.0.1:4723"), options);
  }
  /* Adds one; { then removes it */
  @Test
  public void removeATask() {
    driver.findElement(AppiumBy.accessibilityId("New task")).click();
    WebElement title = driver.findElementById("title");
    title.sendKeys("Buy milk\\n");
    wait.until(ExpectedConditions.visibilityOfElementLocated(row));
    new TouchAction(driver)
        .longPress(element(driver.findElement(row))).perform();
    driver.findElement(MobileBy.AndroidUIAutomator("new UiSelector().text(\\"Delete\\")")).click();
    Assert.assertTrue(driver.findElements(row).isEmpty());
  }
}
`,
};
