/*! Includes Preact: Copyright (c) 2015-present Jason Miller, under the MIT licence (https://opensource.org/license/mit). */
import { render } from 'preact';
import type { Report } from '../model.js';
import { LiveApp, ReportApp } from './app.js';

const report = JSON.parse(document.getElementById('report')?.textContent ?? 'null') as Report | null;
const root = document.body.appendChild(document.createElement('div'));
root.className = 'app';
render(report ? <ReportApp report={report} /> : <LiveApp />, root);
