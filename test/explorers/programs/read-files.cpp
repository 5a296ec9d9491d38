// Loads Fillip's files with Fastbot's own Preference, and prints the actions that it gives on a tree. With no steps, it
// prints the texts that its block list leaves.
#include <fstream>
#include <iostream>
#include <sstream>
#include "Preference.h"

int main(int, char **args) {
    using namespace fastbotx;
    Preference::ActionConfigFilePath = "max.xpath.actions";
    Preference::BaseConfigFilePath = "max.config";
    Preference::InputTextConfigFilePath = "max.strings";
    Preference::BlackWidgetFilePath = "max.widget.black";
    std::stringstream tree;
    tree << std::ifstream("tree.xml").rdbuf();
    if (std::stoi(args[2]) == 0) {
        auto root = Element::createFromXml(tree.str());
        Preference::inst()->resolvePageAndGetSpecifiedAction(args[1], root);
        std::vector<ElementPtr> left;
        root->recursiveElements([](const ElementPtr &) { return true; }, left);
        for (const auto &element : left) std::cerr << element->getText() << "\n";
        if (Preference::inst()->checkPointIsInBlackRects(args[1], 1, 1)) std::cerr << "moves a tap that is on no blocked widget\n";
    }
    for (int step = 0; step < std::stoi(args[2]); step++) {
        auto action = Preference::inst()->resolvePageAndGetSpecifiedAction(args[1], Element::createFromXml(tree.str()));
        if (!action) continue;
        auto operate = action->toOperate();
        Preference::inst()->patchOperate(operate);
        std::cerr << operate->pos.left << "," << operate->pos.top << " " << operate->getText() << "\n";
    }
}
