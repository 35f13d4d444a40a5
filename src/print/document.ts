import type { jsPDF } from 'jspdf';
import { embedFonts } from './fonts';
import { inset, MARGIN, PAPERS, type Frame, type PaperName } from './sizes';

export type Pdf = jsPDF;
export type Orientation = 'portrait' | 'landscape';

interface Options {
  readonly paper: PaperName;
  readonly title: string;
  readonly language: string;
}

/** A document with no pages yet. jsPDF and the fonts are fetched on the first call. */
export async function openDocument({ paper, title, language }: Options): Promise<Pdf> {
  const { jsPDF } = await import('jspdf');
  const pdf = new jsPDF({
    unit: 'mm',
    format: paper,
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 3,
  });
  await embedFonts(pdf);
  pdf.setDocumentProperties({ title, creator: 'Paper Battles' });
  pdf.setLanguage(language as Parameters<Pdf['setLanguage']>[0]);
  return pdf.deletePage(1);
}

/** The part of a page that is safe to print on. */
export function printArea(paper: PaperName, orientation: Orientation = 'portrait'): Frame {
  const { width, height } = PAPERS[paper];
  const size = orientation === 'portrait' ? { width, height } : { width: height, height: width };
  return inset({ x: 0, y: 0, ...size }, MARGIN);
}

/** Starts a page, and returns its print area. */
export function addPage(pdf: Pdf, paper: PaperName, orientation: Orientation = 'portrait'): Frame {
  pdf.addPage(paper, orientation);
  pdf.setLineCap('round').setLineJoin('round');
  return printArea(paper, orientation);
}

export function bytesOf(pdf: Pdf): Uint8Array<ArrayBuffer> {
  return new Uint8Array(pdf.output('arraybuffer'));
}
